"""The databases and exports of earlier releases, under the current code."""
