// Which of the other browsers this machine has.
import { onPath } from '../../../../scripts/browser.ts';

export const FIREFOX = onPath('firefox-esr', 'firefox');
/** WebKitGTK has no headless mode, so it needs a screen to draw on. */
export const WEBKIT = onPath('xvfb-run') && onPath('WebKitWebDriver');

export const LEFT_OUT = [
  ...(FIREFOX ? [] : ['The pass in Firefox is left out: it needs firefox-esr or firefox.']),
  ...(WEBKIT ? [] : ['The pass in WebKit is left out: it needs WebKitWebDriver and xvfb-run.']),
];
