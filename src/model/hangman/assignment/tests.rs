//! Dealing, practising, correcting and reporting.
