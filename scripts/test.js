// Runs every test file, or those named. Node 20 takes no glob, and Windows' shell expands none.
import { attempt, filesIn } from "./shell.js";

const named = process.argv.slice(2);
const files = (named.length > 0 ? named : ["tests"]).flatMap(filesIn).filter((file) => file.endsWith(".test.js"));
process.exitCode = attempt(process.execPath, ["--test", "--test-reporter=spec", "--test-concurrency=2", ...files], {
  stdio: "inherit",
})
  ? 0
  : 1;
