#!/bin/sh
# Holds the graph to Terraform on generated configurations, and prints the tallies.
# Usage: scripts/graph-agreement.sh [CONFIGURATIONS] [SEED]
cd "$(dirname "$0")/.." || exit
TFSTRATA_CONFIGURATIONS="${1:-200}" TFSTRATA_SEED="${2:-1}" exec npx vitest run server/test/graph/agreement
