#!/bin/sh
# Deploys generated roots with Terraform, plans an edit of each, holds the prediction to that plan, and prints the tallies.
# Usage: scripts/changes-agreement.sh [ROOTS] [SEED] ["all in sight" | "hidden inputs"]
cd "$(dirname "$0")/.." || exit
TFSTRATA_ROOTS="${1:-300}" TFSTRATA_SEED="${2:-1}" exec npx vitest run server/test/changes/agreement -t "${3:-.}"
