/** What format 1 keeps in a browser. These must open in every later release: never edit them. */
export const FORMAT_1 = {
  'lab.bowling':
    '{"format":1,"data":{"names":["Ada","Bo"],"lane":{"date":"2026-12-26","entries":[{"ball":{"standing":[7,10]}},{"ball":1},{"ball":"foul"},{"ball":9},{"bowler":0,"frame":1,"balls":[10]}]},"past":[{"date":"2026-12-19","name":"Ada","game":{"scoring":"traditional","rolls":[9,1,10,10,10,10,10,10,10,10,10,10,10],"fouls":[],"splits":[],"standing":[[10],[],null,null,null,null,null,null,null,null,null,null,null]}}]}}',
  'lab.pig':
    '{"format":1,"data":{"opponent":"friends","variant":"two-dice","goal":50,"friends":["Ada","Bo"],"moves":[[3,4],"hold",[6,6]]}}',
  'lab.entrap': `{"format":1,"data":{"opponent":"easy","friends":["Player 1","Player 2"],"cells":"usual","start":{"movement":"king","grid":[${Array.from({ length: 100 }, (_, cell) => cell === 22 || cell === 77)}],"player":{"row":2,"col":2,"symbol":"H"},"computer":{"row":7,"col":7,"symbol":"C"},"computerFirst":false,"turnCtr":0,"cheatCtr":0},"moves":[{"row":4,"col":4,"cheat":true},{"row":6,"col":6}]}}`,
  'lab.league': '{"format":1,"data":{"percent":"90","basis":"220"}}',
  'lab.theme': '{"format":1,"data":"dark"}',
};

/** What has a format 2, under the same promise. */
export const FORMAT_2 = {
  'lab.bowling':
    '{"format":2,"data":{"names":["Ada","Bo"],"lane":{"date":"2026-12-29","entries":[{"ball":10},{"skip":true},{"lineup":[{"name":"Ann","was":0},{"name":"Bo","was":1},{"name":"Cy","was":null}]},{"ball":4}],"correction":{"bowler":0,"frame":1,"balls":[7]}},"past":[]}}',
  'lab.league':
    '{"format":2,"data":{"typed":{"percent":"80","basis":"200","legal":"3"},"settings":{"format":1,"name":"Tuesday Trios","rules":{"fromWeek":"4","adjustments":[{"week":"5","team":"Pin Pals","points":-2,"reason":"Late"}],"aliases":{"Bo":"Bob"}},"columns":{"team":"Team"}},"show":"Standings"}}',
};
