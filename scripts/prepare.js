// npm runs this when it packs the project or installs it from a git URL, and both need dist/.
// pnpm runs it too, after every install in a clone, where there is nothing to do.
import { execSync } from "node:child_process";

if (!process.env.npm_config_user_agent?.startsWith("pnpm")) {
  // The build's chatter goes to standard error, since `npm pack` prints the tarball's name on standard output.
  execSync("npm run build", { stdio: ["ignore", 2, 2] });
}
