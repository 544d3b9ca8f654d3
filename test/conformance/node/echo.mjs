export default (input, { fixture, now, history, trial, turn, state }) => {
  state.last = input;
  return { input, fixture, now, history, trial, turn };
};
