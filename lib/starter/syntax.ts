/**
 * Reads a TypeScript module, for starters, snippets and the API reference. This
 * is the only file that knows the parser.
 *
 * @module
 */

import { parse } from "@babel/parser";

/** A stretch of the source, by offsets. The end is not included. */
export interface SourceSpan {
  readonly start: number;
  readonly end: number;
}

export interface Comment extends SourceSpan {
  /** What it says, without its slashes and stars. */
  readonly text: string;
}

/** Something declared in a module, or a member of a class. */
export interface Declaration extends SourceSpan {
  /** Such as `crag`, or `CragGame.play`. */
  readonly name: string;
  /** Whether it is exported or, for a member, public. */
  readonly isPublic: boolean;
  readonly doc?: Comment;
  /** For a function or a method, its body with the braces. */
  readonly body?: SourceSpan;
  /** For a variable, its value; for a class, its braces and all between. */
  readonly value?: SourceSpan;
  /** For a class, the one that it extends. */
  readonly base?: string;
  /** For a class, its fields and methods. */
  readonly members?: readonly Declaration[];
}

/** An import by name, or an export from another module. */
export interface Link extends SourceSpan {
  readonly from: string;
  readonly names: readonly { name: string; as: string; isType: boolean }[];
}

export interface Module {
  /** In order, with each class before its members. */
  readonly declarations: readonly Declaration[];
  readonly links: readonly Link[];
  readonly comments: readonly Comment[];
  /** Every name that the code uses. */
  readonly words: ReadonlySet<string>;
  /** Each function that is written in a row of a table, with the row's first string. */
  readonly cells: readonly (SourceSpan & { row: string })[];
}

type File = ReturnType<typeof parse>;
type Statement = File["program"]["body"][number];
type Class = Extract<Statement, { type: "ClassDeclaration" }>;
type Value = Class["superClass"];
type Located = { start?: number | null; end?: number | null };

/** Reads a module whose lines end with `\n`. */
export function parseModule(source: string): Module {
  const { program, comments, tokens } = parse(source, {
    sourceType: "module",
    plugins: ["typescript"],
    tokens: true,
  });
  const all = comments!.map((comment) => ({
    ...spanOf(comment),
    text: comment.value.replace(/^ *\* ?/gm, "").trim(),
  }));
  const docBefore = (start: number): Comment | undefined =>
    all.find((comment) =>
      source.startsWith("/**", comment.start) && comment.end <= start &&
      /^\n *$/.test(source.slice(comment.end, start))
    );
  const documented = (each: Declaration): Declaration => ({
    ...each,
    doc: docBefore(each.start),
    members: each.members?.map(documented),
  });
  const textOf = ({ start, end }: Located): string =>
    source.slice(start!, end!);
  return {
    declarations: program.body.flatMap((each) => declaredBy(each, textOf))
      .map(documented).flatMap((each) => [each, ...each.members ?? []]),
    links: program.body.flatMap((each) => linkOf(each, textOf)),
    comments: all,
    words: new Set(
      tokens!.filter(({ type }) => type.label === "name").map(textOf),
    ),
    cells: program.body.map(withoutExport).flatMap((node) =>
      node.type === "VariableDeclaration"
        ? node.declarations.flatMap(({ init }) => cellsIn(init))
        : []
    ),
  };
}

function spanOf({ start, end }: Located): SourceSpan {
  return { start: start!, end: end! };
}

function withoutExport(statement: Statement): Statement {
  return statement.type === "ExportNamedDeclaration" && statement.declaration ||
    statement;
}

function declaredBy(
  statement: Statement,
  textOf: (node: Located) => string,
): Declaration[] {
  const node = withoutExport(statement);
  const whole = { ...spanOf(statement), isPublic: node !== statement };
  switch (node.type) {
    case "FunctionDeclaration":
      return [{ ...whole, name: node.id!.name, body: spanOf(node.body) }];
    case "TSInterfaceDeclaration":
    case "TSTypeAliasDeclaration":
      return [{ ...whole, name: node.id.name }];
    case "VariableDeclaration":
      return node.declarations.flatMap(({ id, init }) =>
        id.type === "Identifier" && init
          ? { ...whole, name: id.name, value: spanOf(init) }
          : []
      );
    case "ClassDeclaration": {
      const { name } = node.id!;
      const base = node.superClass ? textOf(node.superClass) : undefined;
      const members = node.body.body.flatMap((member) =>
        "key" in member
          ? {
            ...spanOf(member),
            name: `${name}.${textOf(member.key)}`,
            isPublic: member.key.type !== "PrivateName" &&
              ((member as { accessibility?: string }).accessibility ??
                  "public") === "public",
            body: "body" in member ? spanOf(member.body) : undefined,
          }
          : []
      );
      return [{ ...whole, name, value: spanOf(node.body), base, members }];
    }
    default:
      return [];
  }
}

function linkOf(node: Statement, textOf: (node: Located) => string): Link[] {
  const isImport = node.type === "ImportDeclaration";
  if (!isImport && node.type !== "ExportNamedDeclaration") return [];
  if (!node.source) return [];
  const allTypes = (isImport ? node.importKind : node.exportKind) === "type";
  const names = node.specifiers.flatMap((each) => {
    const [name, as, kind] = each.type === "ImportSpecifier"
      ? [each.imported, each.local, each.importKind]
      : each.type === "ExportSpecifier"
      ? [each.local, each.exported, each.exportKind]
      : [];
    const isType = allTypes || kind === "type";
    return name && as ? { name: textOf(name), as: textOf(as), isType } : [];
  });
  return [{ ...spanOf(node), from: node.source.value, names }];
}

function cellsIn(node: Value): (SourceSpan & { row: string })[] {
  if (node?.type === "ArrayExpression") {
    return node.elements.flatMap((element) => cellsIn(element as Value));
  }
  if (node?.type !== "ObjectExpression") return [];
  const values = node.properties.filter((each) =>
    each.type === "ObjectProperty"
  )
    .map(({ value }) => value);
  const row = values.find((value) => value.type === "StringLiteral")?.value;
  return values.flatMap((value) =>
    value.type === "ArrowFunctionExpression" && row
      ? { ...spanOf(value), row }
      : cellsIn(value as Value)
  );
}
