import { dismiss, notices } from '../../store/notices';
import { Button } from './button';
import { useStore } from './hooks';

export function Toasts() {
  const { list } = useStore(notices);
  return (
    <div class="toasts" role="status">
      {list.map((notice) => (
        <div class="toast" key={notice.text}>
          <p>{notice.text}</p>
          {notice.action && (
            <Button
              onClick={() => {
                dismiss(notice);
                notice.action?.run();
              }}
            >
              {notice.action.label}
            </Button>
          )}
          <Button icon="close" label="Dismiss" onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}
