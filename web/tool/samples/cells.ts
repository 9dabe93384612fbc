import { count, decimal } from "../../shared/format.js";
import type { Cell, Heading } from "../worker/sheet.js";

export const isNumeric = ({ type }: Heading) => type !== "id" && type !== "text";

export function printCell(cell: Cell | undefined, { type }: Heading): string {
  if (typeof cell !== "number") return cell ?? "";
  return type === "rank" ? count(cell) : decimal(cell);
}
