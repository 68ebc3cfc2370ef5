/** Next's development server, on this machine only and without telemetry. It sends no Content-Security-Policy. */
import { runTool } from "./build/tool.ts";

runTool("next dev --hostname 127.0.0.1");
