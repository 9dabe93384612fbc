import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { readTable } from "summa-ensemble";
import { afterEach, describe, expect, test } from "vitest";
import { expectError, fixture, noteCodes } from "./support.js";
import { clean, csv, header, lines, noteOf, plain, rows } from "./table-support.js";

describe("encodings", () => {
  const text = csv.replace("s1", "Zoë €");
  const utf16 = (string) => Buffer.from(string, "utf16le");
  const windows = (string) => Buffer.from(string.replace("€", "\x80"), "latin1");

  test.each([
    ["utf-8", Buffer.from(text)],
    ["utf-8", Buffer.from(`\uFEFF${text}`)],
    ["utf-16le", utf16(`\uFEFF${text}`)],
    ["utf-16le", utf16(text)],
    ["utf-16be", utf16(`\uFEFF${text}`).swap16()],
    ["utf-16be", utf16(text).swap16()],
    ["windows-1252", windows(text)],
  ])("%s", async (encoding, bytes) => {
    const table = await readTable(new Blob([bytes]));
    expect(plain(table)).toEqual({ ...clean, ids: clean.ids.with(0, "Zoë €") });
    expect(table.detected.files[0].encoding).toBe(encoding);
  });

  test("the first accent may come late", async () => {
    const table = await readTable(windows(`id,a\n${lines(150_000, (k) => `s${k},0.5`)}Zoë,1\n`));
    expect([table.ids.at(-1), noteCodes(table)]).toEqual(["Zoë", ["encoding-guessed"]]);
  });

  test("characters survive the cuts between pieces", async () => {
    const ids = Array.from({ length: 30_000 }, (_, k) => `${"😀é".repeat(14)}${k}`);
    const text = `id,a\n${lines(ids.length, (k) => `${ids[k]},2`)}`;
    for (const content of [text, Buffer.from(text), utf16(`\uFEFF${text}`), gzipSync(text)]) {
      expect((await readTable(content)).ids.join()).toBe(ids.join());
    }
  });

  test("the option overrules, and bytes that do not fit it are reported", async () => {
    noteOf(await readTable(windows(text), { encoding: "utf-8" }), "garbled-text");
  });
});

describe("gzip", () => {
  test("it is known by its content", async () => {
    expect(plain(await readTable(gzipSync(csv)))).toEqual(clean);
  });

  test("bgzip's blocks are read in turn", async () => {
    const block = (text) => {
      const member = gzipSync(text);
      const extra = Buffer.from([6, 0, 66, 67, 2, 0, member.length + 7, 0]);
      member[3] = 4;
      return Buffer.concat([member.subarray(0, 10), extra, member.subarray(10)]);
    };
    const file = new Blob([csv.slice(0, 30), csv.slice(30), ""].map(block));
    expect(plain(await readTable(file))).toEqual(clean);
  });

  test("a file that is cut short is refused", () =>
    expectError(readTable(gzipSync(csv).subarray(0, 50)), "damaged-file"));
});

describe("JSON", () => {
  const values = rows.map((row) =>
    row.map((cell, i) => (i ? JSON.parse(cell.replace("NA", "null")) : cell)),
  );
  const keyed = (keys, items) => Object.fromEntries(keys.map((key, i) => [key, items[i]]));
  const records = values.map((row) => keyed(header, row));
  const columns = header.map((_, i) => values.map((row) => row[i]));
  const json = JSON.stringify;

  test.each([
    ["rows", json([header, ...values])],
    ["records", json(records, null, 2)],
    ["columns", json(keyed(header, columns))],
    ["JSON Lines", records.map((record) => json(record)).join("\r\n")],
    [
      "pandas' default",
      json(
        keyed(
          header.slice(1),
          columns.slice(1).map((cells) => keyed(clean.ids, cells)),
        ),
      ),
    ],
    [
      "pandas' split",
      json({ columns: header.slice(1), index: clean.ids, data: values.map((row) => row.slice(1)) }),
    ],
    ["records in a wrapper", json({ run: 7, tags: ["a"], results: records })],
    ["a table of this package", json(clean)],
    [
      "a matrix among lists",
      json({
        ids: clean.ids,
        methods: clean.methods,
        scores: values.map((row) => row.slice(1, 4)),
        labels: clean.truth,
      }),
    ],
    ["a key left out", json(records).replace('"rf":null,', "")],
    ["Python's NaN", json(records).replace("null", "NaN")],
    ["numbers as text", json([header, ...rows])],
    [
      "comments, a trailing comma and a fence",
      `\`\`\`json\n// run 7\n${json(records).replace(/]$/, ",]")}\n\`\`\``,
    ],
  ])("%s", async (_, text) => {
    const table = await readTable(text);
    expect([plain(table), table.notes, table.detected.files[0].format]).toEqual([
      clean,
      [],
      "json",
    ]);
  });

  test("where the outer keys are many more than the inner, they are the samples", async () => {
    const ids = [..."abcdefgh"];
    const table = await readTable(
      json(
        keyed(
          ids,
          ids.map((_, k) => ({ svm: k, rf: 0.5 })),
        ),
      ),
    );
    expect([table.ids, table.methods]).toEqual([ids, ["svm", "rf"]]);
  });

  test("numbered outer keys are the samples, as pandas' index writes them", async () => {
    const table = await readTable(
      json({ 0: { a: 1, b: 2 }, 1: { a: 3, b: 4 }, 2: { a: 5, b: 6 } }),
    );
    expect([table.ids, table.methods]).toEqual([
      ["0", "1", "2"],
      ["a", "b"],
    ]);
  });

  test.each([
    [{ id: ["p", "q"], scores: { a: [5, 3], b: [2, 4] } }, ["scores.a", "scores.b"]],
    [
      {
        columns: [
          ["a", "x"],
          ["b", "x"],
        ],
        data: [
          [5, 2],
          [3, 4],
        ],
      },
      ["a:x", "b:x"],
    ],
    [
      {
        columns: [
          [5, 3],
          [2, 4],
        ],
        truth: [1, 0],
      },
      ["m1", "m2"],
    ],
  ])("%j loses no column", async (value, methods) => {
    expect(plain(await readTable(json(value)))).toMatchObject({
      methods,
      columns: [
        [5, 3],
        [2, 4],
      ],
    });
  });

  test("no record passes for a comment or a blank line", async () => {
    expect((await readTable('[{"id": "a", "x": 2}, {"id": "# b", "x": 3}]')).ids).toEqual([
      "a",
      "# b",
    ]);
    expect((await readTable('{"x": [2, null], "z": [3, null]}')).ids).toHaveLength(2);
    expect((await readTable("[[2, 3], [null, null]]")).ids).toHaveLength(2);
  });

  test("long ids keep their digits, numeric keys their order, and nested scores their names", async () => {
    const table = await readTable(
      '{"id": 12345678901234567891, "9": 0.5, "2": {"__proto__": 3}}\n'.repeat(2),
    );
    expect([table.ids[0], table.methods]).toEqual(["12345678901234567891", ["9", "2.__proto__"]]);
  });

  test("faults are named", async () => {
    const cut = await expectError(readTable('[\n{"a": 1},\n{"a": '), "invalid-json", /ends/);
    expect(cut.line).toBe(3);
    await expectError(readTable("[".repeat(100_000)), "invalid-json", /nesting/);
    await expectError(readTable('[[1], {"a": 2}]'), "invalid-json", /not a table/);
    await expectError(readTable('{"a": [1, 2], "b": [3]}'), "ragged-rows", /"b" has 1/);
    await expectError(readTable("[]"), "empty-input");
  });
});

describe("workbooks", () => {
  const book = fixture("table/sheets.xlsx");

  test("the sheet with the table is found, and the table on it", async () => {
    const table = await readTable(book);
    expect(plain(table)).toEqual(clean);
    expect(table.annotations.seen[0]).toBe("2024-03-01");
    expect(table.detected.files[0]).toMatchObject({
      format: "xlsx",
      sheet: "Scores",
      sheets: ["Read me", "Scores", "Typed"],
      skip: 2,
    });
  });

  test("decimal commas that were typed as text mix with true numbers", async () => {
    expect(plain(await readTable(new Blob([book]), { sheet: "Typed" }))).toEqual(clean);
  });

  test("a long sheet needs no worker", async () => {
    expect((await readTable(fixture("table/long-sheet.xlsx"))).ids).toHaveLength(6000);
  });

  test("faults are named", async () => {
    await expectError(readTable(book, { sheet: "Other" }), "invalid-option", /"Scores"/);
    await expectError(readTable(book.subarray(0, 900)), "damaged-file");
    await expectError(readTable(zipSync({ "a.csv": Buffer.from(csv) })), "binary-file", /Unpack/);
  });
});

describe("a large table", () => {
  const samples = 150_000;
  const text = `id,a,b,c,label\n${lines(samples, (k) => `s${k},${k}.5,-${k},0.25,${k % 2}`)}Total,0,0,0,0\n`;

  test("streams with progress, and every cell arrives", async () => {
    const fractions = [];
    const onProgress = (fraction) => fractions.push(fraction);
    const table = await readTable(new Blob([text]), { onProgress, methods: ["b", "a"] });
    const [b, a] = table.columns;
    expect([a.length, b.length, table.ids.length]).toEqual([samples, samples, samples]);
    const isRight = (id, k) =>
      id === `s${k}` && a[k] === k + 0.5 && b[k] === -k && table.truth[k] === k % 2;
    expect(table.ids.every(isRight)).toBe(true);
    expect(fractions.length).toBeGreaterThan(3);
    expect([fractions, fractions.at(-1)]).toEqual([fractions.toSorted((x, y) => x - y), 1]);
  });

  test("can be stopped", async () => {
    const controller = new AbortController();
    const options = { signal: controller.signal, onProgress: () => controller.abort() };
    await expect(readTable(gzipSync(text), options)).rejects.toMatchObject({ name: "AbortError" });
  });
});

describe("what cannot be read is refused, and the module works afterwards", {
  timeout: 120_000,
}, () => {
  afterEach(async () => expect(plain(await readTable(csv))).toEqual(clean));
  const repeated = (part, times) => new Blob(Array(times).fill(new Blob([part])));

  test.each([
    ["noise", Uint8Array.from({ length: 5000 }, (_, k) => (k * 7919 + (k >> 3)) % 256), /binary/],
    ["zeros", gzipSync(Buffer.alloc(5e6)), /binary/],
    ["an old workbook", Buffer.from("d0cf11e0a1b11ae1", "hex"), /\.xls/],
    ["a PDF", Buffer.from("%PDF-1.7\n"), /PDF/],
  ])("%s", (_, bytes, message) => expectError(readTable(bytes), "binary-file", message));

  test("endless empty lines", () =>
    expectError(readTable(repeated("\n".repeat(1e6), 3000)), "empty-input"));

  test("an endless line", () =>
    expectError(readTable(repeated("x".repeat(1e6), 3000)), "line-too-long", /32 MB/));

  test("a gzip file that expands past the cell limit", () => {
    const member = gzipSync(`${"2,".repeat(99)}3\n`.repeat(10_000));
    return expectError(readTable(repeated(member, 300)), "too-large", /100 million cells/);
  });

  test("a long table that would be too large when wide", () =>
    expectError(
      readTable(`id,method,score\n${lines(11_000, (k) => `s${k},t${k},0.5`)}`),
      "too-large",
    ));

  test.each([[42], [null], ["data/scores.csv"], [{ name: "a.csv" }], [[csv, undefined]]])(
    "%j, which is no file",
    (source) => expectError(readTable(source), "invalid-input"),
  );
});
