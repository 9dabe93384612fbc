import { gzipSync } from "node:zlib";
import { readBallots } from "summa-ensemble";
import { expect, test } from "vitest";
import { expectError, noteCodes } from "./support.js";

/** Each ballot as "2 A B=C". */
async function read(text, options) {
  const { ballots } = await readBallots(text, options);
  return ballots.map(({ count, ranking }) =>
    [count, ...ranking.map((place) => place.join("="))].join(" "),
  );
}

const preflib = `# DATA TYPE: toi
# NUMBER ALTERNATIVES: 4
# NUMBER VOTERS: 5
# ALTERNATIVE NAME 1: Ash
# ALTERNATIVE NAME 2: Oak
# ALTERNATIVE NAME 3: Elm
# ALTERNATIVE NAME 4: Yew
3: 2,{1,3}
2: 3
`;

test("a PrefLib file keeps its names, ties and unranked candidates, however it is saved", async () => {
  const utf16 = Buffer.from(`\uFEFF${preflib}`, "utf16le");
  for (const source of [
    preflib,
    preflib.replaceAll("\n", "\r\n"),
    gzipSync(preflib),
    utf16,
    new Blob([preflib]),
  ]) {
    expect(await read(source)).toEqual(["3 Oak Ash=Elm", "2 Elm"]);
  }
  expect((await readBallots(preflib)).candidates).toEqual(["Ash", "Oak", "Elm", "Yew"]);
});

test("a PrefLib file that is cut short, or of another type, is named", async () => {
  expect(noteCodes(await readBallots(preflib.replace("2: 3\n", "")))).toEqual([
    "voter-count-differs",
  ]);
  await expectError(readBallots(preflib.replace("toi", "wmd")), "invalid-ballot", /"wmd"/);
  expect((await expectError(readBallots(`${preflib}1: 9`), "invalid-ballot", /"9"/)).line).toBe(10);
});

test.each([
  ["typed lines", "42: A > B = C\n\n# a comment\nC>A\n0.5: B", ["42 A B=C", "1 C A", "0.5 B"]],
  ["commas and braces", "2: A, {B, C}\n1: C > A", ["2 A B=C", "1 C A"]],
  ["commas within names", "Lee, A. > Wu\n3: Lee, A.", ["1 Lee, A. Wu", "3 Lee, A."]],
  ["quoted names", '1,200: "x > ""y""" > __proto__', ['1200 x > "y" __proto__']],
  ["a list on each line", "A,B,C\nA,C\nB,A,C", ["1 A B C", "1 A C", "1 B A C"]],
  ["lines with spaces", "A B C\nA C B", ["1 A B C", "1 A C B"]],
  ["lines with titles and ids", "voter;first;second\nann;A;B\nbo;A;C", ["1 A B", "1 A C"]],
  ["lines with counts", "4,A,B\n4,A,C\n2,C,A", ["4 A B", "4 A C", "2 C A"]],
  ["lines named by voter", "ann,A,B\nbo,B,A\ncy,A,B", ["1 A B", "1 B A", "1 A B"]],
  ["one name on each line", "Ann Lee\nBo Wu\nBo Wu", ["1 Ann Lee", "1 Bo Wu", "1 Bo Wu"]],
  ["a list in each column", "svm\ttree\nA\tB\nB\tC\nC\t", ["1 A B C", "1 B C"]],
  ["columns beside their ranks", "rank,x,y\n1,A,A\n2,B,C", ["1 A B", "1 A C"]],
  ["columns without titles", "A,A,B\nB,C,A", ["1 A B", "1 A C", "1 B A"]],
  ["columns under their counts", "42,26\nA,B\nB,A", ["42 A B", "26 B A"]],
  [
    "names with a > in them",
    "x,y\nc.1A>G,c.1A>G\nc.2T>C,c.9G>A",
    ["1 c.1A>G c.2T>C", "1 c.1A>G c.9G>A"],
  ],
  ["a caption and a fence", "```csv\nTop genes\n\nx,y\nA,A\nB,C\n```", ["1 A B", "1 A C"]],
  [
    "places out of order, among other columns",
    "2nd,remark,Choice 1,count\nB,late,A,3\nA,,C,1",
    ["3 A B", "1 C A"],
  ],
  ["columns named after voters", "voter1,voter2\nA,A\nB,C", ["1 A B", "1 A C"]],
  ["columns named after ballots", "Ballot X,Ballot Y\nA,B\nB,A", ["1 A B", "1 B A"]],
  ["a short first ballot", "C\nA,B\nA,B", ["1 C", "1 A B", "1 A B"]],
  ["a single ballot", "A,B,C", ["1 A B C"]],
  ["rank numbers", "A,B,C\n1,2,2\n1,,2\n3,2,1", ["1 A B=C", "1 A C", "1 C B A"]],
])("it reads %s", async (_, text, expected) => {
  expect(await read(text)).toEqual(expected);
});

test("a table that reads both ways gets a warning, which the options settle", async () => {
  const square = "A,B,C\nC,A,B\nB,C,A";
  expect((await readBallots(square)).notes).toMatchObject([
    { code: "ballot-layout", severity: "warning" },
  ]);
  expect(await read(square, { format: "columns" })).toEqual(["1 A C B", "1 B A C", "1 C B A"]);
  expect(await read(square, { format: "lines", header: true })).toEqual(["1 C A B", "1 B C A"]);
});

test("names that differ by case, or by a count without its colon, get a warning", async () => {
  for (const text of ["Ann > Bo\nbo > Ann", "42 A > B\nB > A"]) {
    expect(noteCodes(await readBallots(text))).toEqual(["similar-candidates"]);
  }
});

test.each([
  ["A > B > A", /"A" twice/],
  ["A > > B", /name is missing/],
  ["A > B >", /best to worst/],
  ["A < B", /best to worst/],
  ["-3: A > B", /negative/],
  ["many: A > B", /"many" is not a count/],
  ["A > {B, C", /brace/],
  ['A > "B', /quotation mark/],
])("%s is refused with its line", async (line, message) => {
  expect((await expectError(readBallots(`B > A\n${line}`), "invalid-ballot", message)).line).toBe(
    2,
  );
});

test("a file without ballots is refused", async () => {
  for (const text of ["\n\n", "# only a comment", "first,second"])
    await expectError(readBallots(text), "empty-input");
});
