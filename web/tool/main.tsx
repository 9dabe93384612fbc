import { render } from "preact";
import { SiteHeader } from "../shared/SiteHeader.js";

render(<SiteHeader current="tool" />, document.getElementById("app") as HTMLElement);
