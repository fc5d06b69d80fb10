"""What a teacher reads: class figures, attempts and the spreadsheet, each within a `Scope`."""
