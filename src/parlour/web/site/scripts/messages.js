// A question and its answer, between a page and a worker of either kind.

export function ask(whom, question) {
  const { port1, port2 } = new MessageChannel();
  whom.postMessage(question, [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      if (data.error) reject(data.error);
      else resolve(data.answer);
    };
  });
}

// `handlers` has a function for each `type` of message. One that was only posted gets no answer.
export function answerWith(handlers) {
  return (event) => {
    const port = event.data.port ? null : event.ports[0];
    const answering = (async () => handlers[event.data.type](event.data, event.source?.id))().then(
      (answer) => port?.postMessage({ answer }),
      (error) => {
        if (!port) throw error;
        port.postMessage({ error: { name: error.name, message: error.message } });
      },
    );
    event.waitUntil?.(answering);
  };
}
