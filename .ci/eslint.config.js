const js = require('@eslint/js');
const globals = require('globals');

module.exports = [
  js.configs.recommended,
  {
    ignores: ['harness/report/html/**'],
    languageOptions: { globals: globals.node },
  },
  {
    files: ['**/*.js'],
    languageOptions: { sourceType: 'commonjs' },
  },
  {
    files: ['harness/debugger/instrument/preludes/*.js'],
    languageOptions: { sourceType: 'script' },
  },
  {
    files: ['harness/report/html/**/*.js'],
    languageOptions: { sourceType: 'script', globals: globals.browser },
  },
];
