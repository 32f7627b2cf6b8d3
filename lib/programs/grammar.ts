/**
 * What it takes to read a language's source: a parser, and what its nodes mean.
 *
 * @module
 */

import type { Parser } from "@lezer/common";

/**
 * What a node can be for, in any language, with the names that Lezer's parsers
 * usually give it. Names have spaces between them, and `A/B` is a B in an A.
 */
export const USUAL_ROLES = {
  comment: "LineComment BlockComment",
  /** Imports, types and the like, which hold no logic. */
  ignored: "ImportDeclaration AssertStatement",
  number: "Number",
  string: "String",
  boolean: "BooleanLiteral",
  name: "Identifier VariableName",
  member: "MemberExpression",
  index: "ArrayAccess SubscriptExpression",
  table: "ObjectExpression DictionaryExpression",
  list: "ArrayExpression",
  brackets: "ParenthesizedExpression",
  unary: "UnaryExpression",
  binary: "BinaryExpression",
  ternary: "ConditionalExpression",
  assignment: "AssignmentExpression",
  /** `++` or `--`. */
  step: "UpdateExpression",
  call: "CallExpression",
  arguments: "ArgumentList ArgList",
  /** A statement that is only an expression. */
  statement: "ExpressionStatement",
  /** A type, if there is one, and then its variables. */
  declaration: "FieldDeclaration",
  /** A variable, and then its first value. */
  declarator: "VariableDeclarator InitDeclarator",
  parameters: "ParamList",
  function: "FunctionDefinition MethodDeclaration LambdaExpression",
  class: "ClassDeclaration",
  block: "Program Script Block",
  if: "IfStatement",
  loop: "WhileStatement DoStatement ForStatement",
  /** The head of a loop over a collection: a variable, and then the collection. */
  each: "EnhancedForStatement/ForSpec ForOfSpec",
  switch: "SwitchStatement",
  case: "SwitchLabel CaseLabel CaseStatement",
  break: "BreakStatement",
  continue: "ContinueStatement",
  return: "ReturnStatement",
  throw: "ThrowStatement",
};

export type SyntaxRole = keyof typeof USUAL_ROLES;

export interface Grammar {
  parserFor(path: string): Parser;
  /** Its parser's names, beyond the usual ones. */
  readonly roles: Readonly<Partial<Record<SyntaxRole, string>>>;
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
