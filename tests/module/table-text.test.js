import fc from "fast-check";
import { readTable } from "summa-ensemble";
import { describe, expect, test } from "vitest";
import { expectError, noteCodes } from "./support.js";
import { clean, csv, header, lines, NA, noteOf, plain, rows, write } from "./table-support.js";

const all = [header, ...rows];
const body = write(rows);
const eachCell = (change, separator) =>
  write(
    all.map((cells) => cells.map(change)),
    separator,
  );
const bars = (cells) => `| ${cells.join(" | ")} |\n`;
const markdown = bars(header) + bars(["---", ":-:", "--:", "-", "-"]) + rows.map(bars).join("");
const commas = (cell) => cell.replace(".", ",");

describe("every ordinary form gives the clean table", () => {
  test.each([
    ["commas", csv],
    ["semicolons", write(all, ";")],
    ["tabs", write(all, "\t")],
    ["bars", write(all, "|")],
    ["aligned with spaces", eachCell((cell) => cell.padStart(8), "")],
    ["a space after each comma", write(all, ", ")],
    ["everything quoted", eachCell((cell) => `"${cell}"`)],
    ["CRLF", csv.replaceAll("\n", "\r\n")],
    ["CR", csv.replaceAll("\n", "\r")],
    ["no last line end", csv.trimEnd()],
    ["a byte-order mark", `\uFEFF${csv}`],
    ["sep=", `sep=;\n${write(all, ";")}`],
    ["decimal commas and semicolons", eachCell(commas, ";")],
    ["decimal commas and tabs", eachCell(commas, "\t")],
    ["decimal commas and spaces", eachCell(commas, " ")],
    ["decimal commas in quotes", eachCell((cell) => `"${commas(cell)}"`)],
    ["commas between thousands", csv.replace("1500.5", '"1,500.5"')],
    ["points between thousands", eachCell(commas, ";").replace("1500", "1.500")],
    ["spaces between thousands", eachCell(commas, ";").replace("1500", "1\u202F500")],
    ["comments", `# run 7\n##a,b,c,d,e\n${csv.replace("s3", "# checked, twice\ns3")}# end\n`],
    ["thousands of comments", lines(5000, (k) => `##contig=<ID=chromosome${k}>`) + csv],
    ["empty rows", `\n\n${csv.replace("s3", "\n  \n,,,,\ns3")},,,,\n\n`],
    ["a header that starts with #", `#${csv}`],
    ["NumPy's header", `# made by savetxt\n# ${write(all, " ")}`],
    ["an empty corner cell", csv.slice(2)],
    ["a header one cell short", csv.slice(3)],
    ["R's write.table", `"svm" "rf" "knn" "label"\n${write(rows, " ")}`],
    ["a separator after each row", csv.replaceAll("\n", ",\n")],
    ["a separator after each row but the header", write([header]) + body.replaceAll("\n", ",\n")],
    ["the header again", csv.replace("s3", `${header}\ns3`)],
    ["Markdown", markdown],
    ["Markdown with a score in bold", markdown.replace("0.9", "**0.9**")],
    ["pandas' print", `   svm rf knn label\nid\n${write(rows, "  ")}`],
    ["pandas' print of any index", `   svm rf knn label\ndrug\n${write(rows, "  ")}`],
    ["Markdown without outer bars", write([header, header.map(() => "---"), ...rows], " | ")],
    ["a code fence", `\`\`\`csv\n${csv}\`\`\`\n`],
    ["padding NULs", csv.replace("s2", "s2\0")],
  ])("%s", async (_, text) => {
    const table = await readTable(text);
    expect(plain(table)).toEqual(clean);
    expect(table.notes).toEqual([]);
  });

  test.each([
    ["a title", `Scores of May\n\n${csv}`, "title-skipped", 1],
    ["a title with commas", `Scores, May, run 7\n${csv}`, "title-skipped", 1],
    [
      "padded export details",
      `Exported,2024-05-01,,,\nRows,4,,,\n,,,,\n${csv}`,
      "title-skipped",
      1,
    ],
    ["a row of groups", `,models,models,models,\n${csv}`, "title-skipped", 1],
    ["units", `${header}\n,(prob),logit,mm,\n${body}`, "units-skipped", 2],
    ["dashes for units", `${header}\n,-,-,-,-\n${body}`, "units-skipped", 2],
    ["totals", `${csv}Total,1.775,2.484,1499,2\nMean,0.4,0.8,374,0.5\n`, "footer-skipped", 6],
    ["statistics", `${csv}Min,0.125,0.5,-3,0\nMax,0.9,1.234,1500.5,1\n`, "footer-skipped", 6],
    ["pandas' margins", `${csv}All,0.4,0.8,374,0.5\n`, "footer-skipped", 6],
    [
      "pandas' pivot",
      `,score,score,score,score\nmethod,svm,rf,knn,label\ndrug,,,,\n${body}`,
      "title-skipped",
      1,
    ],
    [
      "GEO's frame",
      `!Sample_title,a,b,c,d\n!table_begin\n${csv.replace("id", "ID_REF")}!table_end\n`,
      "footer-skipped",
      8,
    ],
    ["a remark below", `${csv}(4 rows)\n`, "footer-skipped", 6],
  ])("%s, with a note", async (_, text, code, line) => {
    const table = await readTable(text);
    expect(plain(table)).toEqual(clean);
    expect(noteOf(table, code).line).toBe(line);
  });
});

describe("headers", () => {
  test("0,5⇥0,3⇥0,2 is three numbers", async () => {
    const table = await readTable("0,5\t0,3\t0,2");
    expect(plain(table)).toEqual({
      ids: ["1"],
      methods: ["m1", "m2", "m3"],
      columns: [[0.5], [0.3], [0.2]],
    });
  });

  test("⇥A⇥B⇥C keeps its headers in place", async () => {
    const table = await readTable("\tA\tB\tC\n7\t1\t2\t3\n9\t4\t5\t6\n");
    expect(plain(table)).toEqual({
      ids: ["7", "9"],
      methods: ["A", "B", "C"],
      columns: [
        [1, 4],
        [2, 5],
        [3, 6],
      ],
    });
  });

  test.each([
    ["whole numbers", "1,2,3\n4,5,6\n7,8,9\n", 3],
    ["a first row of gaps", "s1,NA,NA\ns2,0.5,0.1\ns3,0.2,0.3\n", 3],
    ["a word in the first row", "0.5,oops,0.1\n0.5,0.2,0.1\n0.1,0.2,0.3\n", 3],
    ["labels", "s1,cat,dog,cat\ns2,dog,dog,cat\ns3,cat,cat,dog\n", 3],
  ])("no header is found above %s", async (_, text, samples) => {
    const table = await readTable(text);
    expect([table.detected.files[0].header, table.ids.length]).toEqual([false, samples]);
  });

  test.each([
    [",0,1,2\n0,0.5,0.1,0.2\n1,0.3,0.2,0.9\n", ["0", "1", "2"]],
    ["0,1,2\n0.5,0.1,0.2\n0.3,0.2,0.9\n", ["0", "1", "2"]],
    ["id,2023,2024,2025\na,5,1,2\nb,3,2,9\n", ["2023", "2024", "2025"]],
    ["gene,null,NA,svm\na,5,1,2\nb,3,2,9\n", ["null", "NA", "svm"]],
    ["gene,0.1,0.5\na,0.3,0.2\nb,0.7,0.9\n", ["0.1", "0.5"]],
    [",0.1,0.5\na,0.3,0.2\nb,0.7,0.9\n", ["0.1", "0.5"]],
    ["gene,0\na,0.3\nb,0.7\n", ["0"]],
    ["score\n0,5\n0,25\n", ["score"]],
  ])("the header of %j is found", async (text, methods) => {
    const table = await readTable(text);
    expect([table.methods, table.ids.length]).toEqual([methods, 2]);
  });

  test("a header of nothing but numbers is noted", async () => {
    expect(noteOf(await readTable("0,1,2\n0.5,0.1,0.2\n"), "numeric-header").line).toBe(1);
  });

  test("whole numbers above fractions are questioned", async () => {
    const text = `drug,101,205\n${lines(6, (k) => `s${k},0.${k}5,0.5`)}`;
    expect(noteOf(await readTable(text), "possible-header").line).toBe(1);
    expect((await readTable(text, { header: true })).methods).toEqual(["101", "205"]);
  });

  describe("of two rows are joined", () => {
    const data = "p,.7,.2,.1,.5,.3,.2\nq,.1,.1,.8,.2,.2,.6\nr,.3,.4,.3,.1,.8,.1\n";
    const upper = "svm,svm,svm,rf,rf,rf";

    test.each([
      ["pandas' MultiIndex", `,${upper}\n,a,b,c,a,b,c\n`, "abc"],
      ["with named levels", `model,${upper}\nclass,a,b,c,a,b,c\ndrug,,,,,,\n`, "abc"],
      ["with numbered classes", `,${upper}\n,0,1,2,0,1,2\n`, "012"],
      ["merged cells", ",svm,,,rf,,\nid,a,b,c,a,b,c\n", "abc"],
      ["merged cells above numbers", ",svm,,,rf,,\n,0,1,2,0,1,2\n,,,,,,\n", "012"],
    ])("%s", async (_, head, classes) => {
      const table = await readTable(head + data);
      expect([table.ids, table.methods, table.classes, noteCodes(table)]).toEqual([
        ["p", "q", "r"],
        ["svm", "rf"].flatMap((method) => [...classes].map((name) => `${method}:${name}`)),
        [...classes],
        ["header-joined"],
      ]);
    });

    test("but a first sample is not joined to repeated names", async () => {
      const table = await readTable("id,svm,svm,rf\np,0,1,1\nq,.2,.3,.4\nr,.5,.1,.3\n");
      expect([table.ids.length, table.methods]).toEqual([3, ["svm", "svm (2)", "rf"]]);
      const labels = await readTable("svm,svm,rf\neel,cat,cat\ndog,eel,eel\ndog,eel,dog\n");
      expect(labels.methods).toEqual(["svm", "svm (2)", "rf"]);
    });
  });

  test("a NUL inside a name or an id does no harm", async () => {
    const table = await readTable("id,s1,s2\nk\0nn,1,2\nk\0nn,3,4\n", { layout: "transposed" });
    expect(table.methods).toEqual(["k\0nn", "k\0nn (2)"]);
    expect((await readTable("id,a\ns\x001,2\ns2,3\n")).ids).toEqual(["s 1", "s2"]);
  });

  test("ids that look like comments or totals stay", async () => {
    const { ids } = await readTable("id,a,b\n#1,1,2\nmean,3,4\n#3,5,6\n");
    expect(ids).toEqual(["#1", "mean", "#3"]);
    expect((await readTable("id,a,b\nAnn,1,2\nMax,3,4\n")).ids).toEqual(["Ann", "Max"]);
  });

  test("without ids, a row of empty cells keeps its place", async () => {
    expect(plain(await readTable("a,b\n1,2\n,\n3,4\n,\n")).columns).toEqual([
      [1, NA, 3],
      [2, NA, 4],
    ]);
    expect(plain(await readTable('a\n5\n""\n\n')).columns).toEqual([[5, NA]]);
  });
});

describe("numbers", () => {
  const cellOf = async (cell) => {
    const table = await readTable(`id\ta\ns1\t0.5\ns2\t${cell}\ns3\t0.25\n`);
    return [table.columns[0][1], table.detected.files[0].columns[1].missing, noteCodes(table)];
  };

  test.each([
    ["1.5E-3", 0.0015],
    ["+2", 2],
    [".5", 0.5],
    ["−0.3", -0.3],
    ["1e−3", 0.001],
    ["(0.3)", -0.3],
    ["0.3-", -0.3],
    ["14.3%", 0.143],
    ["-5 %", -0.05],
    ["０．７", 0.7],
    ["1'234.5", 1234.5],
    ["Inf", Infinity],
    ["-infinity", -Infinity],
    ["−∞", -Infinity],
    ["1e999", Infinity],
    ["0.30000000000000004", 0.1 + 0.2],
    ["5e-324", Number.MIN_VALUE],
  ])("%s is %d", async (cell, value) => {
    expect(await cellOf(cell)).toEqual([value, 0, []]);
  });

  test.each(
    "|NA|N/A|nan|NaN|null|NULL|None|?|.|-|<NA>|\\N|#N/A|#DIV/0!|#WERT!|#¡VALOR!|#ЗНАЧ!|Err:502".split(
      "|",
    ),
  )("%j is missing", async (cell) => {
    expect(await cellOf(cell)).toEqual([NA, 1, []]);
  });

  test.each(["failed", "<0.001", "1.2.3", "1,5", "--3", "12abc", "1e", "0x10"])(
    "%s is reported, and the column stays a method",
    async (cell) => {
      const table = await readTable(csv.replace("0.75", `"${cell}"`));
      expect([...table.columns[1]]).toEqual([1.234, NA, NA, 0.5]);
      expect(noteOf(table, "stray-text")).toMatchObject({ method: "rf", line: 4 });
    },
  );

  test("a mark that could be either is noted, and the option settles it", async () => {
    const text = "a\tb\n1,234\t5\n2,500\t7\n";
    const guessed = await readTable(text);
    expect(noteOf(guessed, "ambiguous-decimal").message).toMatch(/"1,234" in line 2 .* 1\.234/);
    const told = await readTable(text, { decimal: "." });
    expect([guessed.columns[0][0], told.columns[0][0], told.notes]).toEqual([1.234, 1234, []]);
  });

  test("a first decimal comma far down the file is found", async () => {
    const table = await readTable(`a;b\n${lines(30_000, (k) => `${k % 7};${k % 50}`)}0,5;3\n`);
    expect([table.detected.files[0].decimal, table.columns[0].at(-1)]).toEqual([",", 0.5]);
  });
});

describe("faults", () => {
  test.each([
    ["cut short", csv.replace("s3,0.5,0.75,2,1", "s3,0.5,0.75"), 4, /has 3 cells, but 5/],
    ["cut at the end", `${csv}s5`, 6, /has 1 cell, but 5/],
    ["too long", csv.replace("0.75", "0,75"), 4, /has 6 cells, but 5/],
    ["first, with no header", "1,2\n3,4,5\n6,7,8\n", 1, /has 2 cells, but 3/],
    ["after a line break in a cell", 'id,a,b\n"x\ny",1,2\nz,1,2\nw,1\n', 5, /has 2 cells, but 3/],
    ["of unquoted decimal commas", "id,a,b\ns1,0,5,0,3\ns2,0,1,0,2\n", 2, /has 5 cells, but 3/],
    ["under a header with a name lost", "a,b\n0.5,0.1,0.2\n0.3,0.1,0.2\n", 2, /has 3 cells, but 2/],
  ])("a line %s is reported by number", async (_, text, line, message) => {
    expect((await expectError(readTable(text), "ragged-rows", message)).line).toBe(line);
  });

  test("an open quotation mark is reported", async () => {
    const error = await expectError(readTable(csv.replace("s3", '"s3')), "unclosed-quote");
    expect([error.line, error.column]).toEqual([4, 1]);
  });

  test.each(["", " \n\n", "# nothing\n", "id,svm,rf\n"])("%j has no data", (text) =>
    expectError(readTable(text), "empty-input"),
  );
});

describe("overrides", () => {
  test("what was detected is reported, and gives the same table when passed back", async () => {
    const text = `Run 7\n\n${eachCell(commas, ";")}`;
    const [file] = (await readTable(text)).detected.files;
    const settings = { separator: ";", decimal: ",", header: true, skip: 2, layout: "wide" };
    expect(file).toMatchObject({ format: "text", ...settings });
    expect(file.preview[1]).toEqual(["s2", "0,25", "NA", "1500,5", "0"]);
    expect(file.columns[2]).toEqual({ name: "rf", role: "method", missing: 1 });
    const told = await readTable(text, settings);
    expect([plain(told), told.notes]).toEqual([clean, []]);
  });

  test("each overrules detection", async () => {
    expect(plain(await readTable(write(all, ":"), { separator: ":" }))).toEqual(clean);
    expect((await readTable("5,6,7\n1,2,3\n", { header: true })).methods).toEqual(["5", "6", "7"]);
    expect((await readTable("0,1,2\n.5,.5,.5\n", { header: false })).ids).toHaveLength(2);
    expect((await readTable(csv, { skip: 3 })).ids).toEqual(["s3", "s4"]);
  });

  test.each([
    [{ seperator: "," }, /seperator/],
    [{ separator: ", " }, /separator/],
    [{ decimal: "x" }, /decimal/],
    [{ skip: -1 }, /skip/],
    [{ layout: "tall" }, /layout/],
    [{ encoding: "ebcdic" }, /encoding/],
    [{ methods: ["svm", "lda"] }, /"lda"/],
    [{ methods: ["svm", "svm"] }, /twice/],
    [{ roles: { lda: "id" } }, /"lda"/],
    [{ roles: { svm: "id", rf: "id" } }, /only one column/],
    [{ positive: "yes" }, /"0" and "1"/],
  ])("%j is refused", (options, message) =>
    expectError(readTable(csv, options), "invalid-option", message),
  );
});

test("a random table reads back exactly, however it is written", async () => {
  const text = fc.string({ unit: fc.constantFrom(..."ab ,;|\t\"'#\né漢😀"), maxLength: 6 });
  const row = fc.tuple(text, fc.array(fc.double(), { minLength: 3, maxLength: 3 }));
  const style = fc.record({
    separator: fc.constantFrom(",", ";", "\t", "|", " "),
    lineEnd: fc.constantFrom("\n", "\r\n", "\r"),
    decimal: fc.constantFrom(".", ","),
  });
  const property = fc.asyncProperty(fc.array(row, { maxLength: 30 }), style, async (drawn, how) => {
    const table = [["", [0.5, 0.25, 0.75]], ...drawn];
    const ids = table.map(([id], k) => `s${id}${k}`);
    const cell = (value) =>
      value.includes(how.separator) || /["\n\t]/.test(value)
        ? `"${value.replaceAll('"', '""')}"`
        : value;
    const number = (value) =>
      Object.is(value, -0) ? "-0" : String(value).replace(".", how.decimal);
    const written = [
      ["id", "a", "b", "c"],
      ...table.map(([, values], k) => [ids[k], ...values.map(number)]),
    ]
      .map((cells) => cells.map(cell).join(how.separator))
      .join(how.lineEnd);
    expect(plain(await readTable(Buffer.from(written)))).toEqual({
      ids,
      methods: ["a", "b", "c"],
      columns: [0, 1, 2].map((i) => table.map(([, values]) => values[i])),
    });
  });
  await fc.assert(property, { seed: 4, numRuns: 300 });
});
