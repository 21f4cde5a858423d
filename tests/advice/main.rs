//! Advice and reviews, held against the rules, and the api that gives them.

mod api;
mod mistakes;
mod openings;
mod outlook;
mod puzzles;
mod reasons;
mod review;
mod rules;
mod sentences;
mod tried;
