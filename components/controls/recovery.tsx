import { CircleAlert } from "lucide-react";
import { Component, type ReactNode } from "react";
import { toFailure } from "../../lib/browser/protocol.ts";
import { Button } from "./button.tsx";

/** Catches a fault in drawing the screen. The open file and the choice live outside React, so they outlast it. */
export class Recovery extends Component<{ children: ReactNode; onRetry(): void }, { message?: string }> {
  override state: { message?: string } = {};

  static getDerivedStateFromError(error: unknown): { message: string } {
    return { message: toFailure(error).message };
  }

  override render(): ReactNode {
    if (this.state.message === undefined) return this.props.children;
    const retry = (): void => {
      this.props.onRetry();
      this.setState({ message: undefined });
    };
    return (
      <div className="bar error" role="alert">
        <CircleAlert />
        <p>{this.state.message}</p>
        <Button look="small" onClick={retry}>
          Back to the file
        </Button>
      </div>
    );
  }
}
