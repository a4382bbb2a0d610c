#!/usr/bin/env bash
# Runs a command with TEST_DATABASE_URL pointing at a throwaway PostgreSQL on loopback.
set -euo pipefail

bin=$(find /usr/lib/postgresql/*/bin -name initdb 2>/dev/null | sort -V | tail -n 1 || true)
bin=$(dirname "${bin:-$(command -v initdb)}")
folder=$(mktemp -d)
port=$(node -e 'const probe = net.createServer().listen(0, "127.0.0.1", () => { console.log(`${probe.address().port}`); probe.close(); })')

# PostgreSQL refuses to run as root.
as_owner() { if [ "$(id -u)" = 0 ]; then (cd / && runuser -u postgres -- "$@"); else "$@"; fi; }
[ "$(id -u)" != 0 ] || chown postgres "$folder"
trap 'as_owner "$bin/pg_ctl" stop -D "$folder/data" -m immediate >/dev/null || true; rm -rf "$folder"' EXIT

as_owner "$bin/initdb" -D "$folder/data" -U halfway -A trust -E UTF8 --locale=C.UTF-8 --no-sync >/dev/null
as_owner "$bin/pg_ctl" start -w -D "$folder/data" -l "$folder/log" -o "-h 127.0.0.1 -p $port -k $folder" >/dev/null

TEST_DATABASE_URL="postgres://halfway@127.0.0.1:$port/postgres" "$@"
