// The real example: twenty classifiers say whether a handwritten digit has a loop.
import address from "../../examples/digits.csv?url";
import { rememberLast } from "./remember.js";

export const digitsText = rememberLast(async () => {
  const response = await fetch(address);
  if (!response.ok) throw new Error("The example table did not load. Reload the page.");
  return response.text();
});
