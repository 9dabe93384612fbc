import { count, decimal } from "../../shared/format.js";
import type { Cell, Heading } from "../worker/sheet.js";

export const isNumeric = ({ type }: Heading) => type !== "id" && type !== "text";

export function printCell(cell: Cell | undefined, { type }: Heading): string {
  if (typeof cell !== "number") return cell ?? "";
  // Rounding must not make a likely thing look certain.
  if (type === "probability" && cell > 0.999 && cell < 1) return ">0.999";
  if (type === "probability" && cell < 0.001 && cell > 0) return "<0.001";
  return type === "rank" ? count(cell) : decimal(cell);
}
