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
  ["R's gaps", '"","V1","V2"\n"1","A",NA\n"2","NA",NA\n"3","A","B"', ["1 A", "1 NA", "1 A B"]],
  ["R's rank numbers", '"A" "B"\n"1" 2 1\n"2" 2 1\n"3" 1 NA', ["1 B A", "1 B A", "1 A"]],
  ["pandas' titles and index", ",0,1\n0,A,B\n1,A,C\n2,B,", ["1 A B", "1 A C", "1 B"]],
  ["pandas' titles alone", "0,1\nA,B\nA,C", ["1 A B", "1 A C"]],
  ["a first ballot that skips a place", ",A,B\nA,B,C\nA,C,B", ["1 A B", "1 A B C", "1 A C B"]],
  [
    "a form's answers",
    "Timestamp,Rank them [Ann],Rank them [Bo]\n9:00,2nd,First choice\n9:05,2nd,1st",
    ["1 Bo Ann", "1 Bo Ann"],
  ],
  ["names with brackets", "Wu [D],Lee [D]\n2,1\n2,1", ["1 Lee [D] Wu [D]", "1 Lee [D] Wu [D]"]],
  ["counts in the last column", "A,B,10\nA,C,5\nB,A,7", ["10 A B", "5 A C", "7 B A"]],
  ["rank numbers and counts", ",A,B,count\n0,2,1,10\n1,2,,5", ["10 B A", "5 A"]],
  ["a candidate called N", "M,N\n2,1\n2,1", ["1 N M", "1 N M"]],
  ["counts with fractions", "0.5,A,B\n1.5,A,C", ["0.5 A B", "1.5 A C"]],
  ["a column of orders", "ranking\nA > B > C\nB > A", ["1 A B C", "1 B A"]],
  ["orders and their counts", "ranking,count\nA > B = C,10\nB,5", ["10 A B=C", "5 B"]],
  ["orders in quotation marks", '"A > B > C"\n"B > A"', ["1 A B C", "1 B A"]],
  ["quoted names at both ends", '"x>y>z" > "B"\n"B" > "x>y>z"', ["1 x>y>z B", "1 B x>y>z"]],
  ["the signs of a book", "3: A ≻ B ∼ C\n2: B≻A~C", ["3 A B=C", "2 B A=C"]],
  ["counts and their orders", "10,A>B>C\n5,B>A", ["10 A B C", "5 B A"]],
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

test("names that differ by case, a full stop or a misplaced count get a warning", async () => {
  for (const text of [
    "Ann > Bo\nbo > Ann",
    "Ann > Bo\nBo > Ann.",
    "42 A > B\nB > A",
    "A > B: 4\nC > B: 2",
  ]) {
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

test("the rank 0, which may mean unranked, gets a warning", async () => {
  expect(noteCodes(await readBallots("A,B,C\n1,2,0\n1,0,0"))).toContain("rank-zero");
});

test("JSON and PrefLib's former format do not pass for tables", async () => {
  await expectError(readBallots('[["A", "B"], ["B", "A"]]'), "invalid-ballot", /JSON/);
  await expectError(readBallots("2\n1,A\n2,B\n9,9,2\n5,1,2\n4,2,1"), "invalid-ballot", /former/);
});

test("a file without ballots is refused", async () => {
  for (const text of ["\n\n", "# only a comment", "first,second"])
    await expectError(readBallots(text), "empty-input");
});
