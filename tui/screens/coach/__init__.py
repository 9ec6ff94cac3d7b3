"""The hold'em coach's screens: a review of many hands, one decision's reasons, a second try, and hints."""
