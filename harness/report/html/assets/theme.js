// The light and the dark theme: the system's, until the reader chooses.
/* global recall, remember, say */
/* exported setUpTheme */

function setUpTheme() {
  const button = document.getElementById('theme');
  const system = window.matchMedia('(prefers-color-scheme: dark)');
  const isDark = () => recall('dark', system.matches);
  const apply = () => {
    document.documentElement.classList.toggle('dark', isDark());
    button.setAttribute('aria-pressed', isDark());
  };
  button.textContent = say('page.dark-theme');
  button.addEventListener('click', () => {
    remember('dark', !isDark());
    apply();
  });
  system.addEventListener('change', apply);
  apply();
}
