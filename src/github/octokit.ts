import type { Octokit as Client } from "@octokit/rest";

/** What the Action's, the CLI's and the app's clients have in common. */
export type Octokit = Pick<Client, "rest" | "paginate" | "graphql" | "request">;

export interface Repository {
  owner: string;
  repo: string;
}

export interface PullRequest extends Repository {
  number: number;
}
