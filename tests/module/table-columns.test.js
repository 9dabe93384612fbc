import { readTable } from "summa-ensemble";
import { describe, expect, test } from "vitest";
import { expectError, noteCodes } from "./support.js";
import {
  clean,
  csv,
  header,
  lines,
  NA,
  noteOf,
  plain,
  rolesOf,
  rows,
  write,
} from "./table-support.js";

/** The clean table with one more column in front, or with another truth. */
const withFirst = (name, cells) =>
  write([[name, ...header], ...rows.map((row, k) => [cells[k], ...row])]);
const withTruth = (name, cells) =>
  write([header.with(4, name), ...rows.map((row, k) => row.with(4, cells[k]))]);

describe("ids", () => {
  test.each([
    ["sample_id", ["54541", "10538", "6776"]],
    ["", ["0", "1", "2"]],
    ["Unnamed: 0", ["0", "1", "2"]],
    ["code", ["007", "010", "123"]],
    ["PatientID", ["12345678901234567890", "12345678901234567891", "3"]],
    ["anything", ["TP53", "NA1", "1e5x"]],
  ])("%j holds ids, which stay as written", async (name, ids) => {
    const table = await readTable(`${name},a,b\n${lines(3, (k) => `${ids[k]},0.${k + 1},${k}.5`)}`);
    expect([table.ids, table.methods]).toEqual([ids, ["a", "b"]]);
  });

  test("a pandas index gives way to a column of ids", async () => {
    const table = await readTable(withFirst("", [0, 1, 2, 3]));
    expect(plain(table)).toEqual(clean);
  });

  test.each([
    [",X", (k) => `${k + 1},${k + 1}`],
    ["...1", (k) => k + 1],
    [",Unnamed: 0.1,Unnamed: 0", (k) => `${k},${k},${k}`],
    [",", (k) => `${k >> 1},${k % 2}`],
    ["FID,IID", (k) => `${7 * k},${7 * k}`],
    ["chrom,chromStart,chromEnd,pos(1-based)", (k) => `chr1,${7 * k},${9 * k},${8 * k}`],
  ])("the columns %j are no methods", async (names, cells) => {
    const table = await readTable(`${names},a,b\n${lines(4, (k) => `${cells(k)},0.${k}5,0.5`)}`);
    expect(table.methods).toEqual(["a", "b"]);
  });

  test("a VCF's column of no ids does not name the samples", async () => {
    expect((await readTable("ID\ta\n.\t0.5\n.\t0.2\n")).ids).toEqual(["1", "2"]);
  });

  test("a first column that counts the rows is no method, unless it is named as ranks", async () => {
    const body = lines(12, (k) => `${k + 1},0.${k},0.5`);
    const table = await readTable(`n,a,b\n${body}`);
    expect([table.methods, noteCodes(table)]).toEqual([["a", "b"], ["counter-as-id"]]);
    expect((await readTable(`rank,a,b\n${body}`)).methods).toEqual(["rank", "a", "b"]);
  });

  test("distinct whole numbers in front of scores are questioned", async () => {
    const table = await readTable("101,0.5,0.2\n205,0.3,0.1\n317,0.1,0.9\n");
    expect(noteOf(table, "possible-ids").method).toBe("m1");
    const indexed = await readTable(",X,a,b\n1,4,0.5,0.2\n2,9,0.3,0.1\n3,7,0.1,0.9\n");
    expect(noteOf(indexed, "possible-ids").method).toBe("X");
  });

  test("repeated ids are kept and reported", async () => {
    const table = await readTable(csv.replace("s4", "s2"));
    expect(table.ids).toEqual(["s1", "s2", "s3", "s2"]);
    expect(noteOf(table, "repeated-ids").line).toBe(5);
  });
});

describe("methods and annotations", () => {
  test("id,svm,svm,rf is three methods", async () => {
    const table = await readTable("id,svm,svm,rf\na,1,2,3\nb,4,5,6\n");
    expect([table.methods, noteCodes(table)]).toEqual([
      ["svm", "svm (2)", "rf"],
      ["repeated-names"],
    ]);
  });

  test("constant, empty and 0/1 columns are methods", async () => {
    const table = await readTable("id,null,empty,hard,soft,label\na,.5,,1,.2,1\nb,.5,,0,.3,0\n");
    expect([table.methods, table.notes]).toEqual([["null", "empty", "hard", "soft"], []]);
  });

  test("text is kept aside under any name", async () => {
    const table = await readTable(withFirst("__proto__", ["x", "NA", "x", '"<b>,"']));
    expect(plain(table)).toEqual(clean);
    expect(Object.entries(table.annotations)).toEqual([["__proto__", ["x", "NA", "x", "<b>,"]]]);
    expect(noteOf(table, "annotation-columns").message).toContain("__proto__");
  });

  test("a column that turns to text far down the file keeps all of it", async () => {
    const table = await readTable(
      `a,remark\n${lines(200_000, (k) => `${k}.5,${k < 150_000 ? "" : "late"}`)}`,
    );
    expect([table.methods, table.columns[0][199_999]]).toEqual([["a"], 199_999.5]);
    expect(table.annotations.remark.indexOf("late")).toBe(150_000);
  });

  test("positions are set aside, and other facts about samples are questioned", async () => {
    const table = await readTable("chr,pos,age,svm\n1,1000,31,0.5\n2,2000,47,0.1\nX,70,52,0.3\n");
    expect(table.methods).toEqual(["age", "svm"]);
    expect(noteOf(table, "doubtful-columns").message).toContain('"chr" and "pos"');
    expect(noteOf(table, "doubtful-methods").message).toContain('"age"');
  });

  test("ranks and p-values get a hint on direction, and are not turned", async () => {
    const table = await readTable(
      `id,a,deseq_pvalue,b\n${lines(6, (k) => `s${k},${((5 * k) % 6) + 1},0.0${k},0.${k}`)}`,
    );
    const hints = table.detected.files[0].columns.map(({ direction }) => direction);
    expect(hints).toEqual([undefined, "lower", "lower", undefined]);
    expect(noteOf(table, "direction-hint").message).toContain('"a" and "deseq_pvalue"');
    expect([...table.columns[0]]).toEqual([1, 6, 5, 4, 3, 2]);
  });

  test("methods chooses and orders the columns", async () => {
    const table = await readTable(csv, { methods: ["knn", "svm"] });
    expect(plain(table)).toEqual({
      ...clean,
      methods: ["knn", "svm"],
      columns: [clean.columns[2], clean.columns[0]],
    });
    expect(table.annotations).toEqual({ rf: ["1.234", "NA", "0.75", "0.5"] });
  });

  test("roles overrule detection", async () => {
    const table = await readTable(csv, { roles: { id: "ignored", svm: "id", label: "method" } });
    expect(rolesOf(table)).toEqual(["ignored", "id", "method", "method", "method"]);
    expect([table.ids[0], table.truth, table.annotations]).toEqual(["0.9", undefined, undefined]);
    await expectError(readTable(csv, { roles: { id: "method" } }), "not-numeric", /"s1"/);
  });
});

describe("truth", () => {
  test.each([
    "Label",
    "class",
    "y",
    "y_true",
    "True Label",
    "ground truth",
    "target",
    "is_fraud",
    "obs",
    "y_val",
  ])("%s is the truth", async (name) =>
    expect(plain(await readTable(withTruth(name, [1, 0, 1, 0])))).toEqual(clean),
  );

  test("it may come first", async () => {
    const text = write([header, ...rows].map((cells) => [cells[4], ...cells.slice(0, 4)]));
    expect(plain(await readTable(text))).toEqual(clean);
  });

  test.each([
    ["1.0 0.0 1 0", "1", undefined],
    ["+1 -1 1 -1", "1", "info"],
    ["2 1 2 1", "2", "warning"],
    ["TRUE FALSE true False", "TRUE", "info"],
    ["case control Case CONTROL", "case", "info"],
    ["toxic non-toxic toxic non-toxic", "toxic", "warning"],
    ["WAAR ONWAAR WAAR ONWAAR", "WAAR", "info"],
    ["ИСТИНА ЛОЖЬ ИСТИНА ЛОЖЬ", "ИСТИНА", "info"],
    ["+ - + -", "+", "info"],
  ])("%s has the positive %s", async (cells, positive, severity) => {
    const table = await readTable(withTruth("outcome", cells.split(" ")));
    expect([[...table.truth], table.detected.positive]).toEqual([[1, 0, 1, 0], positive]);
    noteOf(table, "truth-guessed");
    expect(table.notes.find(({ code }) => code === "positive-class")?.severity).toBe(severity);
  });

  test("of two unfamiliar words the rarer is positive, unless the option says otherwise", async () => {
    const text = withTruth("label", ["B", "M", "B", "B"]);
    const table = await readTable(text);
    expect([[...table.truth], table.detected.truthValues]).toEqual([
      [0, 1, 0, 0],
      ["B", "M"],
    ]);
    expect(noteOf(table, "positive-class").message).toContain('"M" was taken as positive');
    expect([...(await readTable(text, { positive: "B" })).truth]).toEqual([1, 0, 1, 1]);
  });

  test("1,,,0 has two unknowns and one negative, as a column, a file or a line", async () => {
    const expected = [1, NA, NA, 0];
    expect([...(await readTable(withTruth("label", [1, "", "", 0]))).truth]).toEqual(expected);
    for (const truth of ["label\n1\n\n\n0\n", "1,,,0", "[1, null, null, 0]"]) {
      expect([...(await readTable(csv, { truth })).truth]).toEqual(expected);
    }
  });

  test("with a third value it is set aside, and positive sets one against the rest", async () => {
    const text = withTruth("diagnosis", ["case", "control", "case", "contrl"]);
    const table = await readTable(text);
    expect([table.methods, table.truth]).toEqual([clean.methods, undefined]);
    expect(noteOf(table, "truth-set-aside").message).toContain('"contrl"');
    expect(plain(await readTable(text, { positive: "case" }))).toEqual(clean);
    await expectError(readTable(text, { roles: { diagnosis: "truth" } }), "truth-not-binary");
  });

  test("it never becomes a method unnoticed", async () => {
    const unnamed = await readTable(withTruth("relapsed", [1, 0, 1, 0]));
    expect(noteOf(unnamed, "possible-truth").method).toBe("relapsed");
    expect(noteOf(await readTable(write(rows)), "possible-truth").method).toBe("m5");
    const measured = await readTable(withTruth("target", [0.1, 0.7, 0.3, 0.9]));
    expect(noteOf(measured, "possible-truth").method).toBe("target");
    expect((await readTable(withFirst("y", [1, 0, 1, 0]))).methods).toEqual(clean.methods);
    expect((await readTable(withTruth("label", [0.1, 0.7, 0.3, 0.9]))).methods).toEqual(
      clean.methods,
    );
  });

  test.each([
    ["is_train", "target", []],
    ["label", "true_label", []],
    ["svm_label,rf_label,knn_label", "y", []],
    ["target", "outcome", ["truth-guessed"]],
  ])(
    "beside %s, the plainer name %s is the truth, or there is a warning",
    async (others, name, warned) => {
      const ones = others.replace(/\w+/g, "1");
      const table = await readTable(`a,${others},${name}\n1,${ones},0\n0,${ones},1\n`);
      const warnings = table.notes.filter(({ severity }) => severity === "warning");
      expect(warnings.map(({ code }) => code)).toEqual(warned);
      expect([...table.truth]).toEqual(warned.length ? [1, 1] : [0, 1]);
    },
  );

  test("a y of three classes, and a truth among labels, are questioned", async () => {
    const classes = await readTable(`a,b,y\n${lines(12, (k) => `0.${k}5,0.5,${k % 3}`)}`);
    expect(noteOf(classes, "possible-truth").method).toBe("y");
    const labels = await readTable("svm_label,rf_label,is_spam\n1,0,1\n0,0,1\n");
    expect(noteOf(labels, "possible-truth").method).toBe("is_spam");
  });

  test("x, y and z are three methods", async () => {
    const table = await readTable("x,y,z\n1,2,3\n4,5,6\n");
    expect([table.methods, table.notes]).toEqual([["x", "y", "z"], []]);
  });

  describe("in a file of its own", () => {
    const scores = write([header, ...rows].map((cells) => cells.slice(0, 4)));

    test.each([
      "id,label\ns4,0\ns3,1\ns2,0\ns1,1\n",
      "s4\tno\ns3\tyes\ns2\tno\ns1\tyes\n",
      "status;site;sample\n1;a;s1\n0;a;s2\n1;b;s3\n0;b;s4\n",
      ",gene,label\n0,s4,0\n1,s3,1\n2,s2,0\n3,s1,1\n",
      "relapsed,who\n1,s1\n0,s2\n1,s3\n0,s4\n",
      '{"s2": false, "s1": true, "s3": true, "s4": false}',
      "1\n0\n1\n0\n",
    ])("%j", async (truth) => expect(plain(await readTable(scores, { truth }))).toEqual(clean));

    test("unmatched ids are reported on both sides", async () => {
      const table = await readTable(scores, { truth: "id,label\ns1,1\ns2,0\ns9,1\n" });
      expect([...table.truth]).toEqual([1, 0, NA, NA]);
      expect(table.notes.map(({ message }) => message).join()).toMatch(/2 ids.*"s3".*1 id.*"s9"/);
    });

    test("a file that does not fit is refused", async () => {
      await expectError(readTable(scores, { truth: "id,label\nx,1\ny,0\n" }), "no-shared-ids");
      await expectError(readTable(scores, { truth: "1\n0\n" }), "unmatched-rows", /4 rows/);
      await expectError(readTable(scores, { truth: "id,p,q\ns1,1,0\ns2,0,0\n" }), "no-truth");
    });
  });
});

test("an unnamed row of sums is questioned", async () => {
  const table = await readTable("a,b\n1.5,2\n2.5,3\n1,4\n3,1\n8,10\n");
  expect(noteOf(table, "possible-totals").line).toBe(6);
});
