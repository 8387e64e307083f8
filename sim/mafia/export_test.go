package mafia

// InventiveGame is for the tests that need the bots that ship, and so stand outside the package.
var InventiveGame = inventiveGame
