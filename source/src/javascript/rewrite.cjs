// Rewrites a solution so that it calls the hooks of record.cjs, by inserting text and never a
// newline. recording.rs lists the sites.

"use strict";

/** A node of the ESTree format, which acorn gives. @typedef {any} Node */

const PUTS = new Set(["push", "unshift", "enqueue", "add", "insert", "offer", "append"]);
const TAKES = new Set(["shift", "pop", "dequeue", "poll", "popleft", "front", "remove", "extract"]);
const SCANS = new Set(["includes", "indexOf", "some", "every", "find", "findIndex", "filter"]);
const LOOKS = new Set(["has", "get", "includes", "indexOf"]);
const PARSING = { ecmaVersion: "latest", locations: true, allowReturnOutsideFunction: true };

/** @type {(node: Node) => Node[]} */
const children = (node) =>
  Object.values(node)
    .flat()
    .filter((child) => typeof child?.type === "string");

/** @type {(node: Node) => Node[]} */
const descendants = (node) => [node, ...children(node).flatMap(descendants)];

/** @type {(node: Node) => boolean} */
const isIndexing = (node) => node.type === "MemberExpression" && node.computed;

/** `seen` for `seen`, `this.seen` and `seen[r][c]`. @type {(node: Node) => string} */
const nameOf = (node) =>
  isIndexing(node) ? nameOf(node.object) : (node.name ?? node.property?.name ?? "");

/** The variables of a parameter or a pattern. @type {(node: Node) => string[]} */
function variables(node) {
  if (node.type === "Identifier") return [node.name];
  const target = node.left ?? node.value;
  return (target ? [target] : children(node)).flatMap(variables);
}

class Rewriter {
  /** @param {string} text @param {Node} tree */
  constructor(text, tree) {
    const nodes = descendants(tree);
    const assigned = nodes.filter((it) => it.type === "AssignmentExpression").map((it) => it.left);
    const tables = nodes.filter((it) => isIndexing(it) && it.object.type === "Identifier");
    this.indexed = tables.map(nameOf);
    this.written = new Set(assigned.filter(isIndexing).map(nameOf));
    this.lines = text.split("\n");
    this.sites = ["board 1 0 1 0 "];
    /** The offset, an order among those at one offset, and the text. */
    this.edits = /** @type {[number, number, string][]} */ ([]);
    /** The innermost named function, and whether returns are logged here. */
    this.enclosing = { name: "", logsReturns: false };
    this.visit(tree, tree);
  }

  /** Adds a site that spans `node`, or from its start to `end`. */
  site(/** @type {string} */ kind, /** @type {Node} */ node, end = node.loc.end) {
    const span = [node.loc.start, end].map(
      ({ line, column }) => `${line} ${[...(this.lines[line - 1] ?? "").slice(0, column)].length}`,
    );
    return this.sites.push([kind, ...span, this.enclosing.name].join(" ")) - 1;
  }

  /** Outer nodes come first. @type {(...all: [Node, string, string]) => void} */
  surround(node, before, after) {
    const order = this.edits.length + 1;
    this.edits.push([node.start, order, before], [node.end, -order, after]);
  }

  /** Passes `value` through the hook of a new site, which spans `at`. */
  wrap(/** @type {string} */ kind, /** @type {Node} */ value, at = value, hook = kind) {
    if (value.type === "SpreadElement") {
      this.wrap(kind, value.argument, at, kind === "put" ? "each" : hook);
    } else {
      this.surround(value, ` $fewest.${hook}(${this.site(kind, at)},(`, "))");
    }
  }

  /** @param {Node} node @param {Node} parent */
  visit(node, parent) {
    // A hook inside an optional chain would run, or throw, where the chain stops.
    if (node.type === "ChainExpression" || node.type === "TaggedTemplateExpression") return;
    const outer = this.enclosing;
    if (node.params) this.function(node, parent);
    else if (/^(For|While|DoWhile)/.test(node.type)) this.loop(node);
    else if (node.type === "CallExpression") this.call(node);
    else if (isIndexing(node)) this.indexing(node, parent);
    else this.other(node);
    for (const child of children(node)) this.visit(child, node);
    this.enclosing = outer;
  }

  /** @param {Node} node @param {Node} parent */
  function(node, parent) {
    const name = (node.id ?? parent.id ?? parent.key)?.name ?? this.enclosing.name;
    this.enclosing = { name, logsReturns: !node.generator && !node.async };
    if (!this.enclosing.logsReturns) return;
    const { body } = node;
    const parameters = node.params.flatMap(variables);
    const boards = [...new Set([...parameters, ...this.indexed])].map((it) => `()=>${it}`);
    const site = this.site("function", node, body.loc.start);
    const start = `$fewest.function(${site},[${parameters}],$fewest.withBoards&&[${boards}])`;
    if (node.expression) {
      this.surround(body, `(${start},`, ")");
      this.wrap("return", body);
      if (body.type === "BinaryExpression" && /[=<>]/.test(body.operator)) this.test("part", body);
      return;
    }
    const directive = body.body.filter((/** @type {Node} */ it) => it.directive).pop();
    const last = this.site("return", body.body[body.body.length - 1] ?? body);
    this.edits.push([directive?.end ?? body.start + 1, 0, `;${start};`]);
    this.edits.push([body.end - 1, Infinity, `;$fewest.return(${last})`]);
  }

  /** @param {string} kind @param {Node} node */
  test(kind, node) {
    this.wrap(kind, node, node, "test");
  }

  /** @param {Node} node */
  loop(node) {
    const headEnd = node.type === "DoWhileStatement" ? node.loc.start : node.body.loc.start;
    this.surround(node.body, `{$fewest.loop(${this.site("loop", node, headEnd)});`, "}");
    if (node.test) this.test("test", node.test);
    if (node.type === "ForOfStatement") this.wrap("take", node.right, node.right, "each");
  }

  /** @param {Node} node */
  call(node) {
    const { callee, arguments: all } = node;
    const [name, last, object] = [nameOf(callee), all[all.length - 1], callee.object];
    if (!object || object.type === "Super") return last && this.wrap("call", last, node);
    if (name === "min" && object.name === "Math") return this.wrap("choice", callee, node);
    if (name === "sort") return this.wrap("choice", node, node, "sorted");
    if (TAKES.has(name) && !last) return this.wrap("take", node);
    if (PUTS.has(name)) all.forEach((/** @type {Node} */ it) => this.wrap("put", it, node));
    if (SCANS.has(name)) this.wrap("scan", object, node);
    if (LOOKS.has(name) && last) this.wrap("look", all[0], node);
    if (name === "set" && last) this.wrap("write", all[0], node, "look");
  }

  /** @param {Node} node @param {Node} parent */
  indexing(node, parent) {
    if (parent.callee === node || (isIndexing(parent) && parent.object === node)) return;
    const chain = [node];
    while (isIndexing(chain[0].object)) chain.unshift(chain[0].object);
    const isWritten =
      (parent.left === node && !/^(Binary|Logical)/.test(parent.type)) ||
      /^(Update|ArrayPattern|Rest)/.test(parent.type) ||
      parent.operator === "delete";
    // `const [r, c] = queue[head]` takes from a queue.
    if (parent.init === node && chain.length === 1) this.wrap("take", node);
    if (chain.length === 1 && !this.written.has(nameOf(node))) return;
    const kind = isWritten ? "write" : "read";
    const hook = ` $fewest.${kind}(${this.site(kind, node)},${chain.length},`;
    this.surround(isWritten ? node.property : node, `${hook}(`, "))");
    for (const { property } of chain) this.surround(property, " $fewest.key((", "))");
  }

  /** @param {Node} node */
  other(node) {
    const { type, argument, left, right, elements } = node;
    if (type === "IfStatement" || type === "ConditionalExpression") this.test("test", node.test);
    if (type === "LogicalExpression" && node.operator !== "??") {
      [left, right].filter((it) => it.type !== type).forEach((it) => this.test("part", it));
    }
    if (type === "YieldExpression" && argument && !node.delegate) this.wrap("put", argument, node);
    // A queue that is made with its first state in it, or that is filled by index.
    const isState = (/** @type {Node} */ it) => /^(Array|Object)Expression/.test(it?.type);
    if (type === "ArrayExpression" && elements.length === 1 && elements[0]) {
      if (elements[0].type !== "Literal") this.wrap("put", elements[0]);
    } else if (type === "AssignmentExpression" && isIndexing(left) && isState(right)) {
      this.wrap("put", right, node);
    } else if (type === "ReturnStatement" && this.enclosing.logsReturns) {
      const end = node.start + "return".length;
      if (argument) this.wrap("return", argument, node);
      else this.edits.push([end, -Infinity, ` $fewest.return(${this.site("return", node)})`]);
    }
  }
}

/**
 * The solution with its hooks, and the table of its sites.
 * @param {string} text
 * @param {(text: string, options: any) => Node} parse acorn's
 */
function rewrite(text, parse) {
  const { edits, sites } = new Rewriter(text, parse(text, PARSING));
  edits.sort((one, other) => one[0] - other[0] || one[1] - other[1]);
  const pieces = edits.map(([at, , added], nth) => text.slice(edits[nth - 1]?.[0], at) + added);
  return { code: pieces.join("") + text.slice(edits[edits.length - 1]?.[0]), sites };
}

/**
 * Only an Error has a stack. So where anything else may be thrown, each `throw` first gives one to
 * `$fewestThrows`.
 * @param {string} text
 * @param {(text: string, options: any) => Node} parse acorn's
 */
function notingThrows(text, parse) {
  if (!/\bthrow\b(?!\s*(new )?\w*Error\()/.test(text)) return text;
  try {
    const throws = descendants(parse(text, PARSING)).filter((it) => it.type === "ThrowStatement");
    const ends = throws.map((it) => it.start + "throw".length).sort((one, other) => one - other);
    const pieces = [0, ...ends].map((start, nth) => text.slice(start, ends[nth]));
    return pieces.join(" $fewestThrows(new Error()),");
  } catch {
    return text; // With no parser, the crash only lacks its line.
  }
}

module.exports = { notingThrows, rewrite };
