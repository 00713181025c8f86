/** The one file that differs between the two hosts: `make site` writes another in its place. */

export { host } from "./server.js";
