const SYSTEMS = ["iPhone", "iPad", "Android", "Windows", "Mac", "CrOS", "Linux"];
// Each also claims to be those after it.
const BROWSERS = {
  Edg: "Edge",
  Firefox: "Firefox",
  FxiOS: "Firefox",
  CriOS: "Chrome",
  Chrome: "Chrome",
  Safari: "Safari",
};

/** Such as "iPhone, Safari": enough for members to tell their own devices apart. */
export function deviceLabel() {
  const { userAgent } = navigator;
  const system = SYSTEMS.find((name) => userAgent.includes(name));
  const browser = Object.entries(BROWSERS).find(([mark]) => userAgent.includes(mark))?.[1];
  return [system, browser].filter(Boolean).join(", ");
}
