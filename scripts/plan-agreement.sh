#!/bin/sh
# Holds the plan-time evaluator to Terraform on generated count and for_each expressions, and prints the tallies.
# Usage: scripts/plan-agreement.sh [EXPRESSIONS] [SEED]
cd "$(dirname "$0")/.." || exit
TFSTRATA_EXPRESSIONS="${1:-2000}" TFSTRATA_SEED="${2:-1}" exec npx vitest run server/test/values/agreement
