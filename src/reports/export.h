/* A balance report for other programs. docs/reports.md describes both forms. */
#pragma once

#include "reports/balance.h"

char *tm_balance_to_csv(const TmBalance *balance);
/* On one line. */
char *tm_balance_to_json(const TmBalance *balance);
