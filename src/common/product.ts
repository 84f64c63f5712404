import manifest from "../../package.json" with { type: "json" };

export const VERSION = manifest.version;

/** OWNER/REPO on GitHub. */
const HOME = manifest.repository.replace("github:", "");
const MAJOR_TAG = `v${VERSION.split(".")[0]}`;

export const HOME_URL = `https://github.com/${HOME}`;
export const ACTION = `${HOME}@${MAJOR_TAG}`;
export const SCHEMAS_URL = `https://raw.githubusercontent.com/${HOME}/${MAJOR_TAG}/schemas`;
