/**
 * Java's syntax, for making bugs in a model.
 *
 * @module
 */

import { parser } from "@lezer/java";
import type { Grammar } from "../../grammar.ts";

export default {
  parserFor: () => parser,
  roles: {
    comment: "LineComment BlockComment",
    ignored: "ImportDeclaration PackageDeclaration Modifiers Annotation " +
      "MarkerAnnotation AssertStatement",
    number: "IntegerLiteral FloatingPointLiteral",
    string: "StringLiteral CharacterLiteral TextBlock",
    boolean: "BooleanLiteral",
    name: "Identifier Definition",
    member: "FieldAccess",
    index: "ArrayAccess",
    list: "ArrayInitializer",
    brackets: "ParenthesizedExpression",
    unary: "UnaryExpression",
    binary: "BinaryExpression",
    ternary: "TernaryExpression",
    assignment: "AssignmentExpression",
    step: "UpdateExpression",
    call: "MethodInvocation ObjectCreationExpression",
    arguments: "ArgumentList",
    statement: "ExpressionStatement",
    declaration: "LocalVariableDeclaration FieldDeclaration FormalParameter " +
      "RecordComponent",
    declarator: "VariableDeclarator",
    parameters: "FormalParameters",
    function: "MethodDeclaration ConstructorDeclaration LambdaExpression",
    class: "ClassDeclaration RecordDeclaration EnumDeclaration",
    block: "Program Block ConstructorBody SwitchBlock",
    if: "IfStatement",
    loop: "WhileStatement DoStatement ForStatement EnhancedForStatement",
    each: "EnhancedForStatement/ForSpec",
    switch: "SwitchStatement SwitchExpression",
    case: "SwitchLabel",
    break: "BreakStatement",
    continue: "ContinueStatement",
    return: "ReturnStatement",
    throw: "ThrowStatement",
  },
  true: "true",
  false: "false",
  nothing: "{}",
  typed: true,
  checksFlow: true,
} satisfies Grammar;
