import type { Objects } from "./objects.ts";

export const APP = { id: 77, slug: "skillgate" };

export interface Comment {
  id: number;
  body: string;
  user: { login: string };
}

export interface ReviewComment extends Comment {
  path: string;
  line: number;
  start_line?: number;
}

export interface Pull {
  number: number;
  state: "open" | "closed";
  head: string;
  branch: string;
  comments: Comment[];
  reviewComments: ReviewComment[];
}

export interface Annotation {
  path: string;
  start_line: number;
  title: string;
  message: string;
}

export interface CheckRun {
  id: number;
  name: string;
  head_sha: string;
  external_id: string;
  status: string;
  conclusion: string | null;
  title: string;
  summary: string;
  annotations: Annotation[];
  actions: { label: string; identifier: string }[];
  updates: number;
}

export interface Repo {
  id: number;
  fullName: string;
  private: boolean;
  /** Undefined once the app is removed from it. */
  installation: number | undefined;
  objects: Objects;
  pulls: Map<number, Pull>;
  checkRuns: CheckRun[];
  /** The logins that have write access. */
  writers: string[];
}

export interface Delivery {
  id: number;
  guid: string;
  event: string;
  body: string;
  at: Date;
  /** 0 if nothing answered. */
  status: number;
}

export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export function notFound(): never {
  throw new Refusal(404, "Not Found");
}

export function found<Value>(value: Value | undefined): Value {
  return value === undefined || value === "" ? notFound() : value;
}

export function repositoryJson({ id, fullName, private: isPrivate }: Repo) {
  const [login, name] = fullName.split("/");
  return {
    id,
    name,
    full_name: fullName,
    private: isPrivate,
    owner: { login },
    default_branch: "main",
    html_url: `https://github.example/${fullName}`,
  };
}
