import manifest from "../../package.json" with { type: "json" };

export const VERSION = manifest.version;

/** OWNER/REPO on GitHub. */
const HOME = manifest.repository.replace("github:", "");

export const HOME_URL = `https://github.com/${HOME}`;
export const ACTION = `${HOME}@v${VERSION.split(".")[0]}`;
