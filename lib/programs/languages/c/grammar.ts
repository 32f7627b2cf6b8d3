/**
 * The syntax of C and C++, for making bugs in a model.
 *
 * @module
 */

import { parser } from "@lezer/cpp";
import type { Grammar } from "../../grammar.ts";

export default {
  parserFor: () => parser,
  roles: {
    comment: "LineComment BlockComment",
    ignored: "UsingDeclaration TemplateArgumentList SizeofExpression " +
      "EnumSpecifier ArrayDeclarator/Number",
    number: "Number",
    string: "String CharLiteral RawString ConcatenatedString",
    boolean: "True False",
    name: "Identifier FieldIdentifier",
    member: "FieldExpression ScopedIdentifier",
    index: "SubscriptExpression",
    list: "InitializerList",
    brackets: "ParenthesizedExpression ConditionClause",
    unary: "UnaryExpression",
    binary: "BinaryExpression",
    ternary: "ConditionalExpression",
    assignment: "AssignmentExpression",
    step: "UpdateExpression",
    call: "CallExpression",
    arguments: "ArgumentList",
    statement: "ExpressionStatement",
    declaration: "Declaration ParameterDeclaration FieldDeclaration",
    declarator: "InitDeclarator PreprocDirective",
    parameters: "ParameterList",
    function: "FunctionDefinition LambdaExpression",
    class: "ClassSpecifier StructSpecifier",
    block: "Program CompoundStatement",
    if: "IfStatement",
    loop: "WhileStatement DoStatement ForStatement ForRangeLoop",
    switch: "SwitchStatement",
    case: "CaseStatement",
    break: "BreakStatement",
    continue: "ContinueStatement",
    return: "ReturnStatement",
    throw: "ThrowStatement",
  },
  // C has no `true` without a header.
  true: "1",
  false: "0",
  nothing: "{}",
  typed: true,
} satisfies Grammar;
