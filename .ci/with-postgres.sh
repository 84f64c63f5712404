#!/usr/bin/env bash
# Runs a command beside a throwaway server from Debian's postgresql package, and names it in TEST_DATABASE_URL.
set -euo pipefail
bin=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort --version-sort | tail -n 1)
folder=$(mktemp -d)
port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => (console.log(`${s.address().port}`), s.close()))')

# PostgreSQL refuses to run as root.
as_owner="env --chdir=$folder"
if [ "$(id -u)" = 0 ]; then
  chown postgres "$folder"
  as_owner="$as_owner $(command -v runuser || echo /usr/sbin/runuser) --user postgres --"
fi
control="$as_owner $bin/pg_ctl --pgdata data --log log --silent --wait --mode fast"
trap '$control stop || true; rm -rf "$folder"' EXIT

$as_owner "$bin/initdb" --pgdata data --username skillgate --auth trust --encoding UTF8 --no-locale >/dev/null
$control --options "-h 127.0.0.1 -p $port -k $folder" start

TEST_DATABASE_URL=postgres://skillgate@127.0.0.1:$port/postgres TEST_DATABASE_RESTART="$control restart" "$@"
