// Prints the common tree of a JavaScript file, as ../tree.h describes it.
const acorn = require('acorn');
const fs = require('fs');

const KINDS = {
  ExpressionStatement: 'simple',
  ReturnStatement: 'jump',
  BreakStatement: 'jump',
  ContinueStatement: 'jump',
  ThrowStatement: 'jump',
  VariableDeclaration: 'declaration',
  IfStatement: 'if',
  ForStatement: 'loop',
  ForInStatement: 'loop',
  ForOfStatement: 'loop',
  WhileStatement: 'loop',
  DoWhileStatement: 'loop',
  TryStatement: 'compound',
  EmptyStatement: 'inert',
  FunctionDeclaration: 'function',
  FunctionExpression: 'function',
  ArrowFunctionExpression: 'function',
  ClassDeclaration: 'type',
  ClassExpression: 'type',
  PropertyDefinition: 'inert',
  StaticBlock: 'inert',
  Identifier: 'name',
  BinaryExpression: 'binary',
  LogicalExpression: 'binary',
  SequenceExpression: 'binary',
  AssignmentExpression: 'assign',
  UnaryExpression: 'unary',
  UpdateExpression: 'unary',
  ConditionalExpression: 'conditional',
  CallExpression: 'call',
  NewExpression: 'call',
  ArrayExpression: 'list',
  ArrayPattern: 'list',
  ParenthesizedExpression: 'group',
};
const ROLES = {test: 'condition', init: 'step', update: 'step'};

const make = (kind, {start, end}, children = [], role = 'none') =>
    ({kind, start, end, children, role, name: ''});
const withRole = (node, role) => ({...node, role});

function partsOf(node) {
  return Object.entries(node).flatMap(
      ([key, value]) => [value].flat().filter((part) => part?.type).map((part) => [key, part]));
}

/** The names that a parameter or the left side of a declaration makes. */
function variablesIn(pattern) {
  if (pattern.type === 'Identifier') return [make('variable', pattern)];
  return partsOf(pattern)
      .filter(([key]) => key !== 'key' && key !== 'right')
      .flatMap(([, part]) => variablesIn(part));
}

function declarator({id, init, end}) {
  const names = id.type === 'Identifier' ? [] : variablesIn(id);
  const value = init ? [withRole(convert(init), 'value')] : [];
  return make('variable', {start: id.start, end}, [...names, ...value]);
}

function statement(node) {
  if (node.type === 'BlockStatement') return make('compound', node, [block(node)]);
  if (node.type === 'LabeledStatement') return {...statement(node.body), start: node.start};
  const callsSuper = node.expression?.callee?.type === 'Super';
  return node.directive || callsSuper ? make('inert', node) : convert(node);
}

function block(node) {
  const isBraced = node.type === 'BlockStatement' || node.type === 'ClassBody';
  return make('block', node, (isBraced ? node.body : [node]).map(statement));
}

function switchOf(node) {
  const cases = node.cases.flatMap(
      (each) =>
          [make('label', {start: each.start, end: each.consequent[0]?.start ?? each.end}),
           ...each.consequent.map(statement)]);
  const body = make('block', {start: source.indexOf('{', node.discriminant.end), end: node.end}, cases);
  return make('switch', node, [convert(node.discriminant), body]);
}

function childrenFor(node, key, part) {
  const kind = KINDS[node.type];
  if (key === 'params') return variablesIn(part);
  if (key === 'id' || key === 'label' || (key === 'property' && !node.computed)) return [];
  if (part.type === 'VariableDeclarator') return [declarator(part)];
  if (part.type === 'VariableDeclaration' && kind === 'loop' && key !== 'body')
    return part.declarations.map(declarator);
  if (part.type === 'CatchClause') return [block(part.body)];
  if (part.type === 'TemplateElement') return [];
  if (/(Statement|Declaration|ClassBody)$/.test(part.type)) return [block(part)];
  const role = kind === 'loop' && key === 'right' ? 'iterated' : ROLES[key];
  return [withRole(convert(part), role ?? 'none')];
}

function kindOf(node) {
  if (node.property?.type === 'PrivateIdentifier') return 'other';
  if (node.type === 'MemberExpression') return node.computed ? 'index' : 'member';
  if (node.type !== 'Literal') return KINDS[node.type] ?? 'other';
  return {string: 'string', number: 'number', bigint: 'number'}[typeof node.value] ?? 'constant';
}

function convert(node) {
  if (node.type === 'SwitchStatement') return switchOf(node);
  if (node.type === 'MethodDefinition')
    return {...convert(node.value), start: node.start, name: node.key.name ?? ''};
  if (node.type === 'Property')
    return make('other', node, [withRole(convert(node.value), node.shorthand ? 'target' : 'none')]);
  const kind = kindOf(node);
  const parts = kind === 'inert' ? [] : partsOf(node);
  const children = parts.flatMap(([key, part]) => childrenFor(node, key, part));
  return {...make(kind, node, children), name: kind === 'function' && node.id ? node.id.name : ''};
}

/** From the index of a UTF-16 unit to that of a byte. A surrogate is half of four bytes. */
function offsetsIn(text) {
  const offsets = [0];
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    const isSurrogate = unit >= 0xD800 && unit < 0xE000;
    offsets.push(offsets[index] + (unit < 0x80 ? 1 : unit < 0x800 || isSurrogate ? 2 : 3));
  }
  return offsets;
}

function linesOf({kind, role, start, end, name, children}, depth) {
  const own = [depth, kind, role, offsets[start], offsets[end], name, ''].join('\t');
  return `${own}\n${children.map((child) => linesOf(child, depth + 1)).join('')}`;
}

const source = fs.readFileSync(process.argv[2], 'utf8');
const offsets = offsetsIn(source);
const program = acorn.parse(source, {
  ecmaVersion: 'latest',
  allowHashBang: true,
  allowReturnOutsideFunction: true,
  preserveParens: true,
});
const root = make('block', {start: 0, end: source.length}, program.body.map(statement));
fs.writeFileSync(process.argv[3], linesOf(root, 0));
