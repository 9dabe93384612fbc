// `summa-ensemble/worker`: the module's functions, run off the main thread.
import type * as api from "../index.js";
import { type Remote, remote } from "./remote.js";

export { SummaError } from "../error.js";
export type * from "../index.js";

/** {@link api.agreement}, in a worker. */
export const agreement: Remote<typeof api.agreement> = remote("agreement");
/** {@link api.assessFit}, in a worker. */
export const assessFit: Remote<typeof api.assessFit> = remote("assessFit");
/** {@link api.ballotsFromScores}, in a worker. */
export const ballotsFromScores: Remote<typeof api.ballotsFromScores> = remote("ballotsFromScores");
/** {@link api.combine}, in a worker. */
export const combine: Remote<typeof api.combine> = remote("combine");
/** {@link api.combineBeliefs}, in a worker. */
export const combineBeliefs: Remote<typeof api.combineBeliefs> = remote("combineBeliefs");
/** {@link api.compareAucs}, in a worker. */
export const compareAucs: Remote<typeof api.compareAucs> = remote("compareAucs");
/** {@link api.correlate}, in a worker. */
export const correlate: Remote<typeof api.correlate> = remote("correlate");
/** {@link api.dawidSkene}, in a worker. */
export const dawidSkene: Remote<typeof api.dawidSkene> = remote("dawidSkene");
/** {@link api.ensembleCurve}, in a worker. */
export const ensembleCurve: Remote<typeof api.ensembleCurve> = remote("ensembleCurve");
/** {@link api.evaluate}, in a worker. */
export const evaluate: Remote<typeof api.evaluate> = remote("evaluate");
/** {@link api.evaluateLabels}, in a worker. */
export const evaluateLabels: Remote<typeof api.evaluateLabels> = remote("evaluateLabels");
/** {@link api.histogram}, in a worker. */
export const histogram: Remote<typeof api.histogram> = remote("histogram");
/** {@link api.majorityVote}, in a worker. */
export const majorityVote: Remote<typeof api.majorityVote> = remote("majorityVote");
/** {@link api.pool}, in a worker. */
export const pool: Remote<typeof api.pool> = remote("pool");
/** {@link api.predict}, in a worker. */
export const predict: Remote<typeof api.predict> = remote("predict");
/** {@link api.rankProfile}, in a worker. */
export const rankProfile: Remote<typeof api.rankProfile> = remote("rankProfile");
/** {@link api.readBallots}, in a worker. */
export const readBallots: Remote<typeof api.readBallots> = remote("readBallots");
/** {@link api.readTable}, in a worker. */
export const readTable: Remote<typeof api.readTable> = remote("readTable");
/** {@link api.simulate}, in a worker. */
export const simulate: Remote<typeof api.simulate> = remote("simulate");
/** {@link api.simulationTrials}, in a worker. */
export const simulationTrials: Remote<typeof api.simulationTrials> = remote("simulationTrials");
/** {@link api.sml}, in a worker. */
export const sml: Remote<typeof api.sml> = remote("sml");
/** {@link api.stack}, in a worker. */
export const stack: Remote<typeof api.stack> = remote("stack");
/** {@link api.subsetTrials}, in a worker. */
export const subsetTrials: Remote<typeof api.subsetTrials> = remote("subsetTrials");
/** {@link api.suggestLabels}, in a worker. */
export const suggestLabels: Remote<typeof api.suggestLabels> = remote("suggestLabels");
/** {@link api.summa}, in a worker. */
export const summa: Remote<typeof api.summa> = remote("summa");
/** {@link api.summaMulticlass}, in a worker. */
export const summaMulticlass: Remote<typeof api.summaMulticlass> = remote("summaMulticlass");
/** {@link api.traceSumma}, in a worker. */
export const traceSumma: Remote<typeof api.traceSumma> = remote("traceSumma");
/** {@link api.vote}, in a worker. */
export const vote: Remote<typeof api.vote> = remote("vote");
