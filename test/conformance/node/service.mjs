class Desk {
  notify() {
    return "real";
  }
  close() {
    return this.notify();
  }
}

export default (_input, ctx) => ctx.wrap(new Desk()).close();
