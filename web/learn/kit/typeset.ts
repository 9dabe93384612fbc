// KaTeX with its styles and fonts, in a file of their own so that they load together on demand.
import "katex/dist/katex.min.css";

export { render } from "katex";
