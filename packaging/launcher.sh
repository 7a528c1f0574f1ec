#!/bin/sh
# Runs Sapper with the libraries that come with it, whatever the system's own.
lib=$(dirname "$(readlink -f "$0")")/../lib
GCONV_PATH=$lib/gconv exec "$lib/loader" --library-path "$lib" "$lib/sapper" "$@"
