/**
 * The syntax of JavaScript and TypeScript, for making bugs in a model.
 *
 * @module
 */

import { parser } from "@lezer/javascript";
import type { Grammar } from "../../grammar.ts";

export default {
  parserFor: (path) =>
    /\.[cm]?ts$/.test(path) ? parser.configure({ dialect: "ts" }) : parser,
  roles: {
    comment: "LineComment BlockComment",
    ignored: "ImportDeclaration TypeAnnotation TypeAliasDeclaration " +
      "InterfaceDeclaration TypeArgList EnumDeclaration LiteralType",
    number: "Number",
    string: "String TemplateString",
    boolean: "BooleanLiteral",
    name: "VariableName VariableDefinition",
    member: "MemberExpression",
    list: "ArrayExpression",
    table: "ObjectExpression",
    brackets: "ParenthesizedExpression",
    unary: "UnaryExpression",
    binary: "BinaryExpression",
    ternary: "ConditionalExpression",
    assignment: "AssignmentExpression",
    step: "PostfixExpression",
    call: "CallExpression NewExpression",
    arguments: "ArgList",
    statement: "ExpressionStatement",
    declaration: "VariableDeclaration",
    declarator: "PropertyDeclaration",
    parameters: "ParamList",
    function: "FunctionDeclaration FunctionExpression ArrowFunction " +
      "MethodDeclaration",
    class: "ClassDeclaration",
    block: "Script Block SwitchBody",
    if: "IfStatement",
    loop: "WhileStatement DoStatement ForStatement",
    each: "ForOfSpec",
    switch: "SwitchStatement",
    case: "CaseLabel",
    break: "BreakStatement",
    continue: "ContinueStatement",
    return: "ReturnStatement",
    throw: "ThrowStatement",
  },
  true: "true",
  false: "false",
  nothing: ";",
} satisfies Grammar;
