/**
 * What it takes to read a language's source: a parser, and what its nodes mean.
 *
 * @module
 */

import type { Parser } from "@lezer/common";

/** What a node is for, in any language. */
export type SyntaxRole =
  | "comment"
  /** Imports, types and the like, which hold no logic. */
  | "ignored"
  | "number"
  | "string"
  | "boolean"
  | "name"
  | "member"
  | "index"
  | "list"
  | "table"
  | "brackets"
  | "unary"
  | "binary"
  | "ternary"
  | "assignment"
  /** `++` or `--`. */
  | "step"
  | "call"
  | "arguments"
  /** A statement that is only an expression. */
  | "statement"
  /** A type, if there is one, and then its variables. */
  | "declaration"
  /** A variable, and then its first value. */
  | "declarator"
  | "parameters"
  | "function"
  | "class"
  | "block"
  | "if"
  | "loop"
  /** The head of a loop over a collection: a variable, and then the collection. */
  | "each"
  | "switch"
  | "case"
  | "break"
  | "continue"
  | "return"
  | "throw";

/** For each role, a parser's names for it, with spaces between. `A/B` is a B in an A. */
export type NamesOfRoles = Readonly<Partial<Record<SyntaxRole, string>>>;

/** The names on which Lezer's parsers agree. */
export const USUAL_ROLES: NamesOfRoles = {
  comment: "LineComment BlockComment",
  ignored: "ImportDeclaration AssertStatement",
  number: "Number",
  string: "String",
  boolean: "BooleanLiteral",
  name: "Identifier VariableName",
  member: "MemberExpression",
  list: "ArrayExpression",
  brackets: "ParenthesizedExpression",
  unary: "UnaryExpression",
  binary: "BinaryExpression",
  ternary: "ConditionalExpression",
  assignment: "AssignmentExpression",
  step: "UpdateExpression",
  call: "CallExpression",
  arguments: "ArgumentList ArgList",
  statement: "ExpressionStatement",
  declaration: "FieldDeclaration",
  parameters: "ParamList",
  function: "FunctionDefinition MethodDeclaration LambdaExpression",
  class: "ClassDeclaration",
  block: "Program Script Block",
  if: "IfStatement",
  loop: "WhileStatement DoStatement ForStatement",
  switch: "SwitchStatement",
  break: "BreakStatement",
  continue: "ContinueStatement",
  return: "ReturnStatement",
  throw: "ThrowStatement",
};

export interface Grammar {
  parserFor(path: string): Parser;
  /** The names that only its own parser has. */
  readonly roles: NamesOfRoles;
  readonly true: string;
  readonly false: string;
  /** Where it is not `&&`. */
  readonly and?: string;
  /** The statement that does nothing. */
  readonly nothing: string;
  /** Gives a variable's value, or 0 if it has none yet. Only for where it cannot be declared before a loop, on the loop's line. */
  keeping?(name: string): string;
  /** What is written by mistake for an operator, where it is unlike other languages. */
  readonly mixUps?: Readonly<Record<string, readonly string[]>>;
  /** Set if a declaration starts with a type. */
  readonly typed?: boolean;
  /** Set if assigning to a name declares it, for the whole function. */
  readonly assignmentDeclares?: boolean;
  /** Set if `a < b < c` is two comparisons. */
  readonly chainsComparisons?: boolean;
  /** Set if it refuses unreachable code, and variables that may have no value. */
  readonly checksFlow?: boolean;
}
