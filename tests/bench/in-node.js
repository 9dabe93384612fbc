// node in-node.js JOB: one measurement, as JSON, with the growth of the process at its peak.
import { measure } from "./measure.js";

let atRest;
const measured = await measure(JSON.parse(process.argv[2]), () => {
  atRest = process.memoryUsage.rss();
});
console.log(
  JSON.stringify({ ...measured, peakBytes: process.resourceUsage().maxRSS * 1024 - atRest }),
);
