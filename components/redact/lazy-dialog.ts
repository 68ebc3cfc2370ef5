import { lazy } from "react";

export const RedactDialog = lazy(async () => ({
  default: (await import("./redact-dialog.tsx")).RedactDialog,
}));
