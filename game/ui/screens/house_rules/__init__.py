"""自定义规则: every option of the rules, a group at a time."""
