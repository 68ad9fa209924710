/** Tells a chat's or a feed's own browser, where downloads and offline use may not work. */

const { userAgent } = navigator;
const NAMED = /KAKAOTALK|NAVER\(|DaumApps|Instagram|FBAN|FBAV|FB_IAB|\bLine\/|; wv\)/;
const { isApple } = window.lexio;
// Like a web view, a site on the home screen leaves Safari out of its name.
const isInstalled = "standalone" in navigator && navigator.standalone === true;

export const isInApp =
  NAMED.test(userAgent) || (isApple && !userAgent.includes("Safari/") && !isInstalled);
