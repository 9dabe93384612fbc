import { readTable } from "summa-ensemble";
import { describe, expect, test } from "vitest";
import { expectError, noteCodes, realData, realDataTest } from "./support.js";
import { clean, csv, header, lines, NA, noteOf, plain, rows, write } from "./table-support.js";

const cells = rows.flatMap((row) =>
  clean.methods.map((name, i) => [row[0], name, row[i + 1], row[4]]),
);
const unlabelled = { ...clean, truth: undefined };

describe("methods by samples", () => {
  const turned = header.map((name, i) => [name, ...rows.map((row) => row[i])]);

  test("is read on request, and suggested", async () => {
    expect(plain(await readTable(write(turned), { layout: "transposed" }))).toEqual(clean);
    expect(noteCodes(await readTable(write(turned)))).toContain("possibly-transposed");
  });

  test("needs neither names nor ids", async () => {
    const text = lines(3, (i) => Array.from({ length: 12 }, (_, k) => 5 + k + i / 4));
    expect(noteCodes(await readTable(text))).toContain("possibly-transposed");
    const table = await readTable(text, { layout: "transposed" });
    expect([table.methods, table.ids.length, table.columns[2][11]]).toEqual([
      ["m1", "m2", "m3"],
      12,
      16.5,
    ]);
  });

  test("may have more samples than a table may have methods", async () => {
    const text = lines(3, (i) => `t${i},${"0.5,".repeat(120_000)}${i}`);
    await expectError(readTable(text), "too-large", /"transposed"/);
    const table = await readTable(text, { layout: "transposed" });
    expect(table.columns.map((column) => column[120_000])).toEqual([0, 1, 2]);
  });
});

describe("long", () => {
  const triples = cells.map((row) => row.slice(0, 3));
  const named = write([["sample", "method", "score"], ...triples]);

  test.each([
    ["named columns", named],
    ["no header", write(triples)],
    ["unfamiliar names", write([["thing", "who", "said"], ...triples])],
    [
      "another order",
      write([["value", "model", "gene"], ...triples.map((row) => row.toReversed())]),
    ],
    ["decimal commas", named.replaceAll(",", ";").replaceAll(".", ",")],
    [
      "a pandas index",
      write([["", "id", "variable", "value"], ...triples.map((row, k) => [k, ...row])]),
    ],
    ["the header of pandas' stack", `,,0\n${write(triples)}`],
    ["a row left out", named.replace("s2,rf,NA\n", "")],
  ])("with %s", async (_, text) => {
    const table = await readTable(text);
    expect([plain(table), table.detected.files[0].layout]).toEqual([unlabelled, "long"]);
  });

  test.each([
    ["Var1,Var2,value", ""],
    ["id,model,score,fold", ",1"],
  ])("%s may be sorted by method, however many samples there are", async (names, rest) => {
    const n = 150_000;
    const table = await readTable(
      `${names}\n${lines(2 * n, (k) => `s${k % n},${k < n ? "svm" : "rf"},${k}.5${rest}`)}`,
    );
    expect([table.methods, table.ids.length, table.columns[1][0]]).toEqual([
      ["svm", "rf"],
      n,
      n + 0.5,
    ]);
  });

  test("further scores are not left out without a warning", async () => {
    const table = await readTable("id,model,score,judge\np,a,.1,.2\np,b,.3,.4\n");
    expect(noteOf(table, "varies-within-sample").severity).toBe("warning");
  });

  test("beside scores, label is the truth", async () => {
    expect(plain(await readTable(write([["id", "model", "score", "label"], ...cells])))).toEqual(
      clean,
    );
  });

  test("roles and methods apply", async () => {
    const text = write([["a", "b", "c"], ...triples.map((row) => row.toReversed())]);
    const roles = { c: "id", b: "methodName", a: "value" };
    const table = await readTable(text, { roles, methods: ["knn"] });
    expect(plain(table)).toEqual({ ids: clean.ids, methods: ["knn"], columns: [clean.columns[2]] });
  });

  test("a repeated cell, a respelt method and an unnamed one are reported", async () => {
    const repeated = await readTable(`${named}s1,svm,7\n`);
    expect([repeated.columns[0][0], noteOf(repeated, "repeated-cells").line]).toEqual([0.9, 14]);
    noteOf(await readTable(named.replace("s3,svm", "s3,SVM")), "similar-names");
    await expectError(
      readTable(named.replace("s3,svm", "s3,")),
      "unnamed-cell",
      /Line 8 .* method/,
    );
  });

  test("three columns of ratings are not long", async () => {
    const table = await readTable(lines(40, (k) => [k % 5, (k * k) % 5, (3 * k) % 4]));
    expect([table.methods.length, noteCodes(table)]).toEqual([3, ["possible-labels"]]);
  });
});

describe("a file for each method", () => {
  const fileOf = (i, column = "score") => ({
    name: `runs/${clean.methods[i]}.csv`,
    content: write([
      ["id", column],
      ...(i ? rows.toReversed() : rows).map((row) => [row[0], row[i + 1]]),
    ]),
  });
  const files = [0, 1, 2].map((i) => fileOf(i));

  test("they are joined by id and named after their files", async () => {
    const truth = new File([fileOf(3, "label").content], "labels.csv");
    const table = await readTable([...files, truth]);
    expect([plain(table), table.notes, table.detected.files.length]).toEqual([clean, [], 4]);
  });

  test("unmatched and repeated ids are reported", async () => {
    const table = await readTable([
      files[0],
      { name: "b.tsv", content: "s2\t1.5\ns9\t2\ns2\t3\n" },
    ]);
    expect(table.ids).toEqual([...clean.ids, "s9"]);
    expect([...table.columns[1]]).toEqual([NA, 1.5, NA, NA, 2]);
    expect(noteCodes(table)).toEqual(["repeated-ids", "unmatched-ids", "unmatched-ids"]);
    expect(table.notes[2].message).toMatch(/"b.tsv" for 3 ids, such as "s1"/);
  });

  test("a file that is named like the truth is no method unnoticed", async () => {
    const table = await readTable([
      ...files,
      { name: "birds_truth.txt", content: "s1\t2\ns2\t1\n" },
    ]);
    expect(noteOf(table, "possible-truth").method).toBe("birds_truth");
  });

  test("without ids they are matched by row", async () => {
    const table = await readTable(["a\n0.5\n\n0.1\n", "b\n3\n4\n5\n"]);
    expect(plain(table).columns).toEqual([
      [0.5, NA, 0.1],
      [3, 4, 5],
    ]);
    await expectError(readTable(["a\n0.5\n", "b\n3\n4\n"]), "unmatched-rows");
  });

  test("files of id,label are the answers of methods", async () => {
    const answers = (name, ...said) => ({
      name,
      content: `id,label\np,${said[0]}\nq,${said[1]}\n`,
    });
    const table = await readTable([
      answers("ann.csv", "cat", "dog"),
      answers("bob.csv", "dog", "dog"),
      answers("truth.csv", "cat", "cat"),
    ]);
    expect(plain(table)).toEqual({
      ids: ["p", "q"],
      methods: ["ann", "bob"],
      columns: [
        [0, 1],
        [1, 1],
      ],
      truth: [0, 0],
    });
  });

  test.each([
    ["id,target\np,1\nq,0\n", "id,target\nq,1\np,1\n", [1, 0]],
    ["id,label\np,0.5\nq,0.2\n", "id,score\nq,1\np,1\n", [0.5, 0.2]],
    [",id,x\n0,p,0.5\n1,q,0.2\n", ",id,x\n0,q,1\n1,p,1\n", [0.5, 0.2]],
  ])("%j and %j are two methods", async (one, other, first) => {
    const table = await readTable([one, other]);
    expect([plain(table).columns, table.annotations]).toEqual([[first, [1, 1]], undefined]);
  });

  test.each([
    ["G1\tG2\t.9\nG1\tG3\t.5\nG2\tG3\t.4\nG2\tG1\t.1\n", "G1:G2"],
    ["chr,pos,x\n1,10,.9\n1,20,.5\n2,20,.4\n2,10,.1\n", "1:10"],
  ])("%j is joined by two columns", async (text, id) => {
    const swapped = text.replace(/(.*\n)(.*\n)$/, "$2$1");
    const table = await readTable([text, swapped]);
    const scores = [0.9, 0.5, 0.4, 0.1];
    expect([table.ids[0], plain(table).columns]).toEqual([id, [scores, scores]]);
    noteOf(table, "composite-ids");
  });

  test("a gold standard of edges is matched by both genes", async () => {
    const edges = "G1 G2 .9\nG1 G3 .5\nG2 G3 .4\nG2 G1 .1\n";
    const truth = "G2 G1 0\nG2 G3 0\nG1 G3 0\nG1 G2 1\n";
    for (const source of [edges, [edges, edges]]) {
      for (const head of ["", "tf target label\n"]) {
        const table = await readTable(source, { truth: head + truth });
        expect([...table.truth]).toEqual([1, 0, 0, 0]);
      }
    }
  });

  test("rows that were matched but describe different samples get a warning", async () => {
    const table = await readTable([
      "id,pos,a\n1,100,0.5\n2,200,0.2\n",
      "id,pos,b\n1,200,0.1\n2,100,0.7\n",
    ]);
    expect(noteOf(table, "annotations-differ").message).toMatch(
      /"pos" is "200" in file 2, but "100"/,
    );
  });

  test("an error names its file, and truths that differ are refused", async () => {
    await expectError(
      readTable([files[0], { name: "b.csv", content: "" }]),
      "empty-input",
      /"b.csv"/,
    );
    await expectError(readTable([csv, csv.replace("-3,1", "-3,0")]), "conflicting-truth", /"s1"/);
  });
});

describe("labels", () => {
  test("words are detected, and the truth shares their classes", async () => {
    const table = await readTable("id,a,b,c,truth\np,dog,cat,,cat\nq,none,dog,None,eel\n");
    expect([table.detected.cells, table.classes]).toEqual([
      "labels",
      ["cat", "dog", "eel", "none"],
    ]);
    expect(plain(table)).toMatchObject({
      columns: [
        [1, 3],
        [0, 1],
        [NA, NA],
      ],
      truth: [0, 2],
    });
    expect(noteOf(table, "unknown-class").message).toContain('"eel"');
  });

  test("a last row that starts with the label average is no total", async () => {
    expect(
      (await readTable("a,b,c\ngood,poor,good\npoor,good,poor\naverage,good,good\n")).ids,
    ).toHaveLength(3);
  });

  test("numeric classes are in numeric order, however they are spelt", async () => {
    const table = await readTable("a,b\n10,2.0\n2,-1\n", { cells: "labels" });
    expect([table.classes, plain(table).columns]).toEqual([
      ["-1", "2", "10"],
      [
        [2, 1],
        [1, 0],
      ],
    ]);
  });

  test("0 and 1 index themselves, whatever the truth calls them", async () => {
    const table = await readTable("a,b,label\n1,1,yes\n1,1,no\n");
    expect([table.classes, plain(table).columns[0], [...table.truth]]).toEqual([
      ["0", "1"],
      [1, 1],
      [1, 0],
    ]);
  });

  test("true and false are 1 and 0", async () => {
    const table = await readTable("a,b,label\nTrue,FALSE,1\nFalse,TRUE,0\nTrue,FALSE,1\n");
    expect([table.classes, plain(table).columns.flat(), [...table.truth], table.notes]).toEqual([
      ["0", "1"],
      [1, 0, 1, 0, 1, 0],
      [1, 0, 1],
      [],
    ]);
  });

  test("columns that share no labels are annotations", async () => {
    const pet = (k) => ["cat", "dog"][k % 2];
    const table = await readTable(
      `site,a,b,c,age\n${lines(12, (k) => ["north", pet(k), pet(k >> 1), pet(k >> 2), 20 + k])}`,
    );
    expect([table.methods, Object.keys(table.annotations)]).toEqual([
      ["a", "b", "c"],
      ["site", "age"],
    ]);
  });

  test("composed and decomposed accents are one class; another case is questioned", async () => {
    const text = "id,a,b\np,\u00e9meu,e\u0301meu\nq,cat,Cat\n";
    for (const content of [text, Buffer.from(text)]) {
      const table = await readTable(content);
      expect([table.classes, noteCodes(table)]).toEqual([
        ["Cat", "cat", "émeu"],
        ["similar-names"],
      ]);
    }
  });

  test("in a long table, label is what the worker said", async () => {
    const table = await readTable("item,worker,label\n1,7,2\n1,8,0\n2,7,0\n", {
      truth: "item,label\n2,0\n1,2\n",
    });
    expect(plain(table)).toEqual({
      ids: ["1", "2"],
      methods: ["7", "8"],
      columns: [
        [1, 0],
        [0, NA],
      ],
      truth: [1, 0],
    });
  });
});

test.each([
  ["dog", "cat"],
  ["0", "1"],
])("method:class columns take the truth %s, %s", async (p, q) => {
  const table = await readTable(
    `id,a:dog,a:cat,b:dog,b:cat,label\np,.9,.1,.8,.2,${p}\nq,.3,.7,.4,.6,${q}\n`,
  );
  expect([table.detected.multiclass, table.classes, [...table.truth]]).toEqual([
    true,
    ["dog", "cat"],
    [0, 1],
  ]);
});

describe("real files", () => {
  const read = (path, options) => readTable(realData(path), options);
  const expectSameNumbers = (saved, tidy) => {
    expect([saved.methods, saved.truth]).toEqual([tidy.methods, tidy.truth]);
    const differs = (i) => (value, k) =>
      !Object.is(value, tidy.columns[i][k]) &&
      !(Math.abs(value - tidy.columns[i][k]) <= 1e-5 * Math.abs(value));
    expect(saved.columns.map((column, i) => column.findIndex(differs(i)))).toEqual(
      tidy.methods.map(() => -1),
    );
  };

  realDataTest.each([
    ["dream_2_bcl6_challenge.csv", "dream2_bcl6.csv", 200, 11],
    ["DEKOIS2_VINARDO_137_prots_1240_mols.csv", "docking_fxa_dekois.csv", 1240, 136],
  ])("%s reads like its tidied copy", async (original, copy, samples, methods) => {
    const [saved, tidy] = [await read(`as-saved/${original}`), await read(`scores/${copy}`)];
    expect([saved.ids.length, saved.methods.length, saved.ids]).toEqual([
      samples,
      methods,
      tidy.ids,
    ]);
    expectSameNumbers(saved, tidy);
  });

  realDataTest("ExoVar's ten tools are found among forty columns", async () => {
    const tidy = await read("scores/variants_exovar.csv");
    const saved = await read("as-saved/exovar_tool_scores.csv");
    expect(saved.methods).toEqual(expect.arrayContaining(tidy.methods));
    expect(saved.detected.files[0].columns[0]).toMatchObject({ name: "True Label", role: "truth" });
    expect(noteOf(saved, "doubtful-columns").message).toMatch(
      /"Nuc-Pos", "AA-Pos", "Predicted Label"/,
    );
    expectSameNumbers(
      await read("as-saved/exovar_tool_scores.csv", { methods: tidy.methods }),
      tidy,
    );
  });

  realDataTest("the bluebird answers read like their wide copy", async () => {
    const truth = realData("as-saved/bluebird_truth.txt");
    const saved = await read("as-saved/bluebird_crowd.txt", { cells: "labels", truth });
    const tidy = await read("labels/bluebird.csv", { cells: "labels" });
    expect([saved.classes, saved.columns, saved.truth]).toEqual([
      ["1", "2"],
      tidy.columns,
      tidy.truth,
    ]);
  });

  realDataTest.each([
    ["labels/rte.csv", "labels/rte.truth.csv", 800, 164, 2],
    ["labels/dog.csv", "labels/dog.truth.csv", 807, 109, 4],
    ["as-saved/answer.csv", undefined, 584, 27, 4],
  ])("%s loses no answer", async (path, truthPath, ...sizes) => {
    const table = await read(path, { cells: "labels", truth: truthPath && realData(truthPath) });
    expect([table.ids.length, table.methods.length, table.classes.length]).toEqual(sizes);
    const answers = table.columns.flatMap((column) => [...column]).filter((cell) => cell >= 0);
    expect(answers).toHaveLength(String(realData(path)).trim().split("\n").length - 1);
    expect(table.notes).toEqual([]);
  });
});
